package curves.tool.check;

import curves.tool.problem.Input;
import curves.tool.problem.Problem;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs the solution, and remembers every run, because notes and causes must agree with all. */
final class Trials {
  final Problem problem;
  final Solution solution;
  final List<Trial> all = new ArrayList<>();

  /** Whether some run timed out, and then did not when it was repeated. */
  boolean stalledOnce;

  private final Consumer<String> progress;

  Trials(Problem problem, Solution solution, Consumer<String> progress) {
    this.problem = problem;
    this.solution = solution;
    this.progress = progress;
  }

  Trial run(String purpose, Input input) throws IOException {
    progress.accept("run " + (all.size() + 1) + ", " + purpose);
    Outcome outcome = solution.run(input.bytes());
    if (outcome.status == Outcome.TIMED_OUT) {
      outcome = solution.run(input.bytes());
      stalledOnce |= outcome.status != Outcome.TIMED_OUT;
    }
    Trial trial = new Trial(input, problem.answer(input), outcome);
    all.add(trial);
    return trial;
  }

  boolean hasRun(Input input) {
    return all.stream().anyMatch(it -> it.input.text().equals(input.text()));
  }
}
