package curves.tool.check;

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
final class Trials {
  final Problem problem;
  final Solution solution;
  final List<Trial> all = new ArrayList<>();

  /** How many inputs were run, and the slowest of them, whether remembered or not. */
  int count;

  Trial slowest;

  /** Whether some run timed out, and then did not when it was repeated. */
  boolean stalledOnce;

  Reading reading = Reading.EVERYTHING;

  private final Consumer<String> progress;
  private final Set<List<Object>> formsSeen = new HashSet<>();

  Trials(Problem problem, Solution solution, Consumer<String> progress) {
    this.problem = problem;
    this.solution = solution;
    this.progress = progress;
  }

  Trial run(String purpose, Input input) throws IOException {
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

  /** Keeps a long search in constant memory. Of the runs given here, one of each form is kept. */
  void forgetIfNothingNew(Trial spare) {
    // What is kept must still show whether the output ever changed.
    boolean asTheFirst = spare.printedLike(all.get(0));
    if (!formsSeen.add(
        Arrays.asList(spare.verdict, spare.asJudged, OutputNotes.layout(spare), asTheFirst))) {
      all.remove(spare);
    }
  }

  /** From now on only the answers count, in the runs so far too. */
  void readAllAs(Reading chosen) {
    reading = chosen;
    all.replaceAll(it -> it.readAs(chosen));
  }

  Optional<Trial> earlier(Input input) {
    return all.stream().filter(it -> it.input.text().equals(input.text())).findFirst();
  }

  Trial runOnce(String purpose, Input input) throws IOException {
    Optional<Trial> earlier = earlier(input);
    return earlier.isPresent() ? earlier.get() : run(purpose, input);
  }

  Trial firstFailure() {
    return all.stream().filter(Trial::failed).findFirst().orElse(null);
  }

  /** Returns the runs that ended normally. */
  List<Trial> ended() {
    return all.stream().filter(it -> it.outcome.status == 0).collect(toList());
  }

  boolean isFlaky() {
    return all.stream().anyMatch(it -> !it.endedLike(earlier(it.input).get()));
  }
}
