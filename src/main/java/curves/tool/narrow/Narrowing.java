package curves.tool.narrow;

import curves.tool.problem.Curve;
import curves.tool.trial.Reading;
import curves.tool.trial.Trial;
import curves.tool.trial.Trials;
import curves.tool.trial.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Experiments on a wrong answer that nothing else explains. A finding says what the runs showed. It
 * names a part of the solution only if the runs single that part out.
 */
public abstract class Narrowing {
  static final int MAX_RUNS = 30;

  /** Ends the experiments without a finding. */
  static final class Inconclusive extends Exception {
    private static final long serialVersionUID = 1;
  }

  final Trials trials;
  final Trial shown;
  private final int firstRun;

  Narrowing(Trials trials, Trial shown) {
    this.trials = trials;
    this.shown = shown;
    firstRun = trials.all.size();
  }

  /** Returns the finding, or null. The compiler may have warned of a line of the program. */
  public static Finding of(Trials trials, Trial shown, boolean compilerWarned) throws IOException {
    Narrowing narrowing =
        trials.problem.curve == Curve.HILBERT
            ? new HilbertNarrowing(trials, shown)
            : new DragonLadder(trials, shown);
    try {
      Finding finding = shown.hasAnswerForEach() ? narrowing.find() : narrowing.missingAnswers();
      return narrowing.whatCanBeTrusted(finding, compilerWarned);
    } catch (Inconclusive e) {
      return null;
    }
  }

  abstract Finding find() throws IOException, Inconclusive;

  /** Returns the finding whole, or only its facts, or null. */
  private Finding whatCanBeTrusted(Finding finding, boolean compilerWarned) throws IOException {
    if (!isRepeatable() || finding == null) {
      return null;
    }
    // Advice rests on a pattern in many answers, which numbers from a dump would hardly have.
    if (!finding.hasAdvice() && mayBeMisread()) {
      return null;
    }
    // A misfit format can print any number. Until one answer is right, no other part is blamed.
    boolean mayPrintAnything =
        compilerWarned && trials.all.stream().flatMap(Trial::rightAnswers).allMatch("0"::equals);
    return mayPrintAnything ? finding.withoutAdvice() : finding;
  }

  /** Returns whether what we took for an answer may be part of a dump. */
  private boolean mayBeMisread() {
    boolean neverChanges = trials.all.stream().allMatch(shown::printedLike);
    return trials.reading.isGuessed() || trials.reading != Reading.EVERYTHING && neverChanges;
  }

  private Finding missingAnswers() {
    String joined = String.join("", Verdict.tokens(shown.outcome.out));
    if (joined.equals(String.join("", Verdict.tokens(shown.expected)))) {
      return new Finding("the digits are right, but a space or a line end is missing");
    }
    boolean silent = shown.outcome.out.trim().isEmpty();
    return new Finding(silent ? "the program printed nothing" : "the output has too few answers");
  }

  Trial run(List<long[]> rows) throws IOException, Inconclusive {
    // Two runs are kept for isRepeatable().
    if (runsLeft() <= 2 || trials.isFlaky()) {
      throw new Inconclusive();
    }
    Trial trial = trials.runOnce("narrowing down", shown.input.withRows(rows));
    // A crash can come from any part of a program, so it shows nothing about this experiment's.
    if (trial.outcome.status != 0) {
      throw new Inconclusive();
    }
    return trial;
  }

  boolean isRight(List<long[]> rows) throws IOException, Inconclusive {
    return !run(rows).failed();
  }

  <T> List<T> wrongAmong(List<T> choices, Function<T, List<long[]>> input)
      throws IOException, Inconclusive {
    List<T> wrong = new ArrayList<>();
    for (T choice : choices) {
      if (!isRight(input.apply(choice))) {
        wrong.add(choice);
      }
    }
    return wrong;
  }

  /** Chance would make any finding, so repeat the last runs, and the last that passed. */
  private boolean isRepeatable() throws IOException {
    Trial last = trials.all.get(trials.all.size() - 1);
    Trial passed =
        trials.all.stream().filter(it -> !it.failed()).reduce(shown, (older, newer) -> newer);
    for (Trial trial : Arrays.asList(last, passed, shown, last, passed, shown)) {
      if (runsLeft() > 0 && !trials.isFlaky()) {
        trials.run("is it repeatable?", trial.input);
      }
    }
    return !trials.isFlaky();
  }

  private int runsLeft() {
    return MAX_RUNS - (trials.all.size() - firstRun);
  }
}
