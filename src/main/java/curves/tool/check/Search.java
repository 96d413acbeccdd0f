package curves.tool.check;

import curves.tool.problem.Input;
import curves.tool.problem.Inputs;
import curves.tool.trial.Trial;
import curves.tool.trial.Trials;
import curves.tool.trial.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Looks for an input on which a solution fails, then for a smaller one that fails the same way. */
final class Search {
  static final int SHRINK_RUNS = 50;

  final Inputs inputs;

  /** Without the finale, whose failure must never hide another. */
  final List<Input> edgeCases = new ArrayList<>();

  private final List<Input> finale = new ArrayList<>();
  private final Trials trials;
  private final Set<String> seen = new HashSet<>();
  private int tried;
  private Trial smallest;
  private int runsLeft;

  Search(Trials trials, long seed) throws IOException {
    this.trials = trials;
    inputs = Inputs.of(trials.problem, seed);
    for (Input input : inputs.edgeCases()) {
      (input.kind == Input.Kind.FINALE ? finale : edgeCases).add(input);
    }
  }

  /**
   * Returns the first failure, or null. It tries that many inputs, and more while there is time.
   * Called again, it goes on where it stopped.
   */
  Trial find(int runs, BooleanSupplier thereIsTime) throws IOException {
    int finaleRuns = Math.max(0, Math.min(finale.size(), runs - edgeCases.size()));
    while (tried < runs - finaleRuns || thereIsTime.getAsBoolean()) {
      Input input = tried < edgeCases.size() ? edgeCases.get(tried) : inputs.randomCase();
      tried++;
      Trial trial = trials.run(input.name, input);
      if (trial.failed()) {
        return trial;
      } else if (tried > Check.DEFAULT_RUNS) {
        // This saves memory. The price is that a likely cause is not tested against these runs.
        trials.forgetIfNothingNew(trial, OutputNotes.layout(trial));
      }
    }
    for (Input input : finale.subList(0, finaleRuns)) {
      Trial trial = trials.run(input.name, input);
      if (trial.failed()) {
        return trial;
      }
    }
    return null;
  }

  Trial shrink(Trial failure) throws IOException {
    smallest = failure;
    seen.add(failure.input.text());
    runsLeft = SHRINK_RUNS;
    if (failure.verdict == Verdict.TIMEOUT
        || failure.verdict == Verdict.CRASH && failure.outcome.seconds > 1) {
      trySingleRows();
      return smallest;
    } else if (failure.input.kind == Input.Kind.FINALE) {
      // Its values are chosen so finely that no lower ones fail.
      dropRows();
      return smallest;
    }
    Trial before;
    do {
      before = smallest;
      dropRows();
      tryShorterEdgeCases();
      lowerValues();
    } while (smallest != before);
    return smallest;
  }

  /** Each step that keeps a timeout or a slow crash costs seconds, so take one bold step. */
  private void trySingleRows() throws IOException {
    List<long[]> rows = smallest.input.rows;
    for (int i : new int[] {0, rows.size() - 1, rows.size() / 2}) {
      if (adoptIfFailing(smallest.input.withRows(rows.subList(i, i + 1)))) {
        return;
      }
    }
  }

  /** Drops ever shorter runs of rows, as in Zeller and Hildebrandt's delta debugging. */
  private void dropRows() throws IOException {
    for (int length = rows(); length > 1; ) {
      length = (length + 1) / 2;
      // From the end, because generators put their smallest rows first.
      for (int end = rows(); end > 0 && runsLeft > 0; end -= length) {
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
    // The steps take memory by the square of the rows. A large input has spent its runs by now.
    if (runsLeft == 0) {
      return;
    }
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

  /** Large steps are not remembered, because all of them together would fill the memory. */
  private boolean adoptIfFailing(Input input) throws IOException {
    if (runsLeft == 0 || !input.isLarge() && !seen.add(input.text())) {
      return false;
    }
    runsLeft--;
    Trial trial = trials.run("shrinking " + rows() + " rows", input);
    boolean failsAlike = trial.verdict == smallest.verdict;
    Trial spare = failsAlike ? smallest : trial;
    if (failsAlike) {
      smallest = trial;
    }
    if (spare.input.isLarge()) {
      trials.forgetIfNothingNew(spare, OutputNotes.layout(spare));
    }
    return failsAlike;
  }

  private int rows() {
    return smallest.input.rows.size();
  }
}
