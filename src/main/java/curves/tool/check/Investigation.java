package curves.tool.check;

import static java.util.stream.Collectors.toList;

import curves.tool.mistake.Mistake;
import curves.tool.problem.Input;
import curves.tool.problem.Rounding;
import curves.tool.program.Outcome;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** All the experiments of one check: search, shrink, name the mistake, or narrow it down. */
final class Investigation {
  /** Returns the next failure, or null. */
  interface Source {
    Trial nextFailure() throws IOException;
  }

  private final Trials trials;
  private final Search search;
  private final Findings findings = new Findings();

  Investigation(Trials trials, Search search) {
    this.trials = trials;
    this.search = search;
  }

  /** The failure is the first of the search, or null. The source lets the search go on. */
  Findings run(Trial first, Source rest) throws IOException {
    findings.problem = trials.problem;
    findings.timeLimit = trials.solution.timeLimit();
    findings.hasDefaultTime = trials.solution.hasDefaultTime();
    Trial failure = first;
    if (first != null && first.hasExtraOutput() && findTheAnswers()) {
      failure = trials.firstFailure() == null ? rest.nextFailure() : trials.firstFailure();
    }
    findings.tried = trials.count;
    findings.slowest = trials.slowest;
    findings.inputMatters = failure == null || !ignoresItsInput(failure);
    if (failure == null) {
      // The answers are right, but a judge may still refuse their form.
      failure =
          trials.all.stream().filter(it -> it.asJudged != Verdict.SAME).findFirst().orElse(null);
    }
    findings.found = findings.shown = findings.again = failure;
    if (!findings.inputMatters) {
      findings.notes.add(noteOnUnreadInput(failure.outcome));
    } else {
      if (failure != null && failure.failed()) {
        shrinkAndExplain(failure);
      }
      inspect();
      findings.notes.addAll(OutputNotes.of(trials));
    }
    findings.notes.addAll(trials.solution.notes());
    if (trials.stalledOnce) {
      findings.notes.add(
          "one run went over the time limit, but not when it was repeated, so it does not count. On a busy machine, raise --timeout.");
    }
    if (failure != null) {
      findings.causeOfCrash = trials.solution.causeOfCrash(findings.shown.outcome);
    }
    return findings;
  }

  /** Returns whether the answers can be told from the rest. From then on, only they count. */
  private boolean findTheAnswers() throws IOException {
    // One small answer can turn up among other numbers by luck, so run a few more inputs.
    for (Input input : search.edgeCases.stream().limit(5).collect(toList())) {
      trials.runOnce("finding the answers", input);
    }
    trials.reading = Reading.choose(trials.ended());
    trials.all.replaceAll(it -> it.readAs(trials.reading));
    return trials.reading != Reading.EVERYTHING;
  }

  /** Watching whether it reads takes a while, so the output must first seem to ignore the input. */
  private boolean ignoresItsInput(Trial failure) throws IOException {
    boolean suspected = trials.solution.redirect() != null;
    if (failure.outcome.wasStopped() && !suspected) {
      return false;
    } else if (trials.all.stream().allMatch(failure::endedLike)) {
      trials.runOnce("is the input read?", first(Input.Kind.HEAVIEST));
    }
    // In C, a read that fails leaves whatever was in memory, which can differ from run to run.
    boolean ignored =
        trials.all.stream().allMatch(failure::endedLike)
            || suspected
                && trials.all.stream().allMatch(Trial::failed)
                && !trials.run("is the input read?", failure.input).endedLike(failure);
    return ignored && !trials.solution.mayReadInput(failure.outcome);
  }

  private String noteOnUnreadInput(Outcome outcome) {
    if (outcome.status != 0 && !outcome.wasStopped() && !trials.solution.missesAFile(outcome)) {
      return "the program crashes before it reads standard input.";
    }
    String line = trials.solution.redirect();
    return line != null
        ? line
        : "the program never reads standard input, where the judge gives the input.";
  }

  private void inspect() throws IOException {
    boolean failed = findings.shown != null;
    Input telling = failed ? findings.shown.input : first(Input.Kind.EXTREMES);
    List<byte[]> inputs = Arrays.asList(telling.bytes(), first(Input.Kind.HEAVIEST).bytes());
    Optional.ofNullable(trials.solution.inspect(inputs, failed)).ifPresent(findings.notes::add);
  }

  private Input first(Input.Kind kind) {
    return search.edgeCases.stream().filter(it -> it.kind == kind).findFirst().get();
  }

  private void shrinkAndExplain(Trial failure) throws IOException {
    Trial smallest = search.shrink(failure);
    findings.shown = smallest;
    // A timeout has been run twice already.
    boolean timedOut = smallest.verdict == Verdict.TIMEOUT;
    findings.again = timedOut ? smallest : trials.run("once more", smallest.input);
    boolean crashed = smallest.verdict == Verdict.CRASH;
    if (crashed && trials.all.stream().anyMatch(Trial::hasExtraOutput)) {
      findTheAnswers();
    }
    // No listed mistake is sure to hang or to leave the answers right.
    if (smallest.hasClearWrongAnswer() || crashed) {
      findings.likelyCause = Mistake.hint(new Diagnosis(trials, search).find());
    }
    if (smallest.hasClearWrongAnswer() && findings.likelyCause == null) {
      findings.narrowedDown = Narrowing.of(trials, smallest);
    }
    findings.onlyDoubles =
        trials.problem.maxLevel >= Rounding.FIRST_INEXACT_ORDER
            && trials.all.stream().allMatch(Investigation::fitsDoubles);
  }

  private static boolean fitsDoubles(Trial trial) {
    boolean fits =
        trial.hasAnswerForEach() && trial.given.equals(Verdict.tokens(trial.outcome.out));
    for (int i = 0; fits && i < trial.given.size(); i++) {
      String answer = trial.given.get(i);
      fits =
          answer.matches("0|[1-9]\\d{0,17}")
              && Rounding.doublesMayGive(trial.input.rows.get(i), Long.parseLong(answer));
    }
    return fits;
  }
}
