package curves.tool.trial;

import static java.util.stream.Collectors.toList;

import curves.tool.problem.Input;
import curves.tool.problem.Problem;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Runs the solution, and remembers its runs, because notes and causes must agree with all. */
public final class Trials {
  public final Problem problem;
  public final Solution solution;
  public final List<Trial> all = new ArrayList<>();

  /** How many inputs were run, and the slowest of them, whether remembered or not. */
  public int count;

  public Trial slowest;

  /** Whether some run timed out, and then did not when it was repeated. */
  public boolean stalledOnce;

  public Reading reading = Reading.EVERYTHING;

  private final Consumer<String> progress;
  private final Set<List<Object>> formsSeen = new HashSet<>();

  public Trials(Problem problem, Solution solution, Consumer<String> progress) {
    this.problem = problem;
    this.solution = solution;
    this.progress = progress;
  }

  public Trial run(String purpose, Input input) throws IOException {
    progress.accept("run " + (count + 1) + ", " + purpose);
    Outcome outcome = solution.run(input.bytes());
    if (outcome.status == Outcome.TIMED_OUT) {
      outcome = solution.run(input.bytes());
      stalledOnce |= outcome.status != Outcome.TIMED_OUT;
    }
    Trial trial = new Trial(input, problem.answer(input), outcome, reading);
    all.add(trial);
    count++;
    if (slowest == null || outcome.seconds > slowest.outcome.seconds) {
      slowest = trial;
    }
    return trial;
  }

  /**
   * Keeps a long search in constant memory. Of the runs given here, one of each form is kept. The
   * layout is the note on how the run lays out its answers, or null.
   */
  public void forgetIfNothingNew(Trial spare, String layout) {
    // What is kept must still show whether the output ever changed.
    boolean asTheFirst = spare.printedLike(all.get(0));
    if (!formsSeen.add(Arrays.asList(spare.verdict, spare.asJudged, layout, asTheFirst))) {
      all.remove(spare);
    }
  }

  /** From now on only the answers count, in the runs so far too. */
  public void readAllAs(Reading chosen) {
    reading = chosen;
    all.replaceAll(it -> it.readAs(chosen));
  }

  public Optional<Trial> earlier(Input input) {
    return all.stream().filter(it -> it.input.text().equals(input.text())).findFirst();
  }

  public Trial runOnce(String purpose, Input input) throws IOException {
    Optional<Trial> earlier = earlier(input);
    return earlier.isPresent() ? earlier.get() : run(purpose, input);
  }

  public Trial firstFailure() {
    return all.stream().filter(Trial::failed).findFirst().orElse(null);
  }

  /** Returns the runs that ended normally. */
  public List<Trial> ended() {
    return all.stream().filter(it -> it.outcome.status == 0).collect(toList());
  }

  public boolean isFlaky() {
    return all.stream().anyMatch(it -> !it.endedLike(earlier(it.input).get()));
  }
}
