package curves.tool.check;

import curves.tool.problem.Input;
import curves.tool.problem.Inputs;
import curves.tool.problem.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Looks for an input on which a solution fails, then for a smaller one that fails the same way. */
final class Search {
  static final int SHRINK_RUNS = 50;

  /** Shrinking a timeout can cost the whole time limit at every run. */
  static final int SHRINK_RUNS_FOR_TIMEOUT = 4;

  private final Problem problem;
  private final Solution solution;
  private final Inputs inputs;
  private final List<Input> edgeCases;
  private final Consumer<String> progress;
  private final Set<String> seen = new HashSet<>();
  private Trial smallest;
  private int runsLeft;

  Search(Problem problem, Solution solution, long seed, Consumer<String> progress)
      throws IOException {
    this.problem = problem;
    this.solution = solution;
    this.progress = progress;
    inputs = Inputs.of(problem, seed);
    edgeCases = inputs.edgeCases();
  }

  /** Returns the first failure, or null if there is none in that many runs. */
  Trial find(int runs) throws IOException {
    for (int run = 0; run < runs; run++) {
      Input input = run < edgeCases.size() ? edgeCases.get(run) : inputs.randomCase();
      progress.accept("input " + (run + 1) + " of " + runs + ": " + input.name);
      Trial trial = new Trial(problem, solution, input);
      if (trial.verdict != Verdict.SAME) {
        return trial;
      }
    }
    return null;
  }

  Trial shrink(Trial failure) throws IOException {
    smallest = failure;
    seen.add(failure.input.text());
    runsLeft = failure.verdict == Verdict.TIMEOUT ? SHRINK_RUNS_FOR_TIMEOUT : SHRINK_RUNS;
    Trial before;
    do {
      before = smallest;
      dropRows();
      tryShorterEdgeCases();
      lowerValues();
    } while (smallest != before);
    return smallest;
  }

  /** Drops ever shorter runs of rows, as in Zeller and Hildebrandt's delta debugging. */
  private void dropRows() throws IOException {
    for (int length = rows(); length > 1; ) {
      length = (length + 1) / 2;
      // From the end, because generators put their smallest rows first.
      for (int end = rows(); end > 0; end -= length) {
        List<long[]> kept = new ArrayList<>(smallest.input.rows);
        kept.subList(Math.max(0, end - length), end).clear();
        if (!kept.isEmpty()) {
          adoptIfFailing(smallest.input.withRows(kept));
        }
      }
    }
  }

  /** Rows that only fail together may stand for a fault that some other single row shows. */
  private void tryShorterEdgeCases() throws IOException {
    for (Input input : edgeCases) {
      if (input.rows.size() < rows()) {
        adoptIfFailing(input);
      }
    }
  }

  private void lowerValues() throws IOException {
    List<Input> steps = inputs.smaller(smallest.input);
    // After a step that worked, its like often works again; those before it rarely do.
    for (int i = 0; i < steps.size() && runsLeft > 0; ) {
      if (adoptIfFailing(steps.get(i))) {
        steps = inputs.smaller(smallest.input);
      } else {
        i++;
      }
    }
  }

  private boolean adoptIfFailing(Input input) throws IOException {
    if (runsLeft == 0 || !seen.add(input.text())) {
      return false;
    }
    progress.accept("shrinking: " + rows() + " rows, " + runsLeft-- + " runs left");
    Trial trial = new Trial(problem, solution, input);
    if (trial.verdict == smallest.verdict) {
      smallest = trial;
    }
    return smallest == trial;
  }

  private int rows() {
    return smallest.input.rows.size();
  }
}
