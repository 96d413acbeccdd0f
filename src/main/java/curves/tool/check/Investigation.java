package curves.tool.check;

import static java.util.stream.Collectors.toList;

import curves.tool.narrow.Narrowing;
import curves.tool.problem.Input;
import curves.tool.problem.Rounding;
import curves.tool.program.Note;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import curves.tool.trial.Reading;
import curves.tool.trial.Trial;
import curves.tool.trial.Trials;
import curves.tool.trial.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** All the experiments of one check: search, shrink, observe, name the mistake, or narrow it. */
final class Investigation {
  /** Returns the next failure, or null. */
  interface Source {
    Trial nextFailure() throws IOException;
  }

  private static final int RUNS_TO_READ = 5;

  private final Trials trials;
  private final Solution solution;
  private final Search search;
  private final Findings findings = new Findings();

  Investigation(Trials trials, Search search) {
    this.trials = trials;
    this.search = search;
    solution = trials.solution;
  }

  /** The first failure of the search may be null. The source lets the search go on. */
  Findings run(Trial first, Source rest) throws IOException {
    Trial failure = failureBehindExtraOutput(first, rest);
    recordTheSearch();
    if (failure == null) {
      examineRightAnswers();
    } else if (takesOtherInput(failure)) {
      show(failure);
      findings.inputMatters = false;
      findings.seen.add(solution.redirect());
    } else {
      examine(failure);
    }
    addLastRemarks();
    return findings;
  }

  /** A debug print fails every input, and must not hide a wrong answer. */
  private Trial failureBehindExtraOutput(Trial first, Source rest) throws IOException {
    if (first == null || !first.hasExtraOutput()) {
      return first;
    }
    chooseHowToRead();
    return trials.firstFailure() == null ? rest.nextFailure() : trials.firstFailure();
  }

  private void chooseHowToRead() throws IOException {
    // One small answer can turn up among other numbers by luck, so run a few more inputs.
    for (Input input : search.edgeCases.subList(0, RUNS_TO_READ)) {
      trials.runOnce("finding the answers", input);
    }
    // A run that crashed shows no answer, so another takes its place, unless runs are slow.
    for (Input input : search.edgeCases) {
      if (trials.ended().size() < RUNS_TO_READ && trials.slowest.outcome.seconds < 1) {
        trials.runOnce("finding the answers", input);
      }
    }
    trials.readAllAs(Reading.choose(trials.ended()));
  }

  private void recordTheSearch() {
    findings.problem = trials.problem;
    findings.timeLimit = solution.timeLimit();
    findings.hasDefaultTime = solution.hasDefaultTime();
    findings.tried = trials.count;
    findings.slowest = trials.slowest;
  }

  private void show(Trial trial) {
    findings.found = findings.shown = findings.again = trial;
  }

  /** A judge may still refuse their form. */
  private void examineRightAnswers() throws IOException {
    trials.all.stream().filter(it -> it.asJudged != Verdict.SAME).findFirst().ifPresent(this::show);
    findings.notes.addAll(OutputNotes.of(trials, null));
    Stream<Input> hardest = Stream.of(first(Input.Kind.EXTREMES), first(Input.Kind.HEAVIEST));
    for (Note note : inspect(hardest, false)) {
      findings.notes.add(note.text + " Every answer was right, so this line may be harmless.");
    }
  }

  /** Some ways to read never wait on an empty pipe, so the source must show the other input too. */
  private boolean takesOtherInput(Trial failure) throws IOException {
    Outcome outcome = failure.outcome;
    boolean crashesElsewhere = failure.verdict == Verdict.CRASH && !solution.missesAFile(outcome);
    return solution.redirect() != null
        && !crashesElsewhere
        && seemsToIgnoreItsInput(failure)
        && !solution.mayReadInput(outcome);
  }

  private boolean seemsToIgnoreItsInput(Trial failure) throws IOException {
    trials.runOnce("is the input read?", first(Input.Kind.HEAVIEST));
    if (trials.all.stream().allMatch(it -> it.endedLike(failure) || it.printedLike(failure))) {
      return true;
    }
    // In C, a read that fails leaves whatever was in memory, which can differ from run to run.
    return trials.all.stream().allMatch(Trial::failed)
        && !trials.run("is the input read?", failure.input).printedLike(failure);
  }

  private void examine(Trial failure) throws IOException {
    Trial smallest = search.shrink(failure);
    findings.found = failure;
    findings.shown = smallest;
    // A timeout has been run twice already.
    boolean timedOut = smallest.verdict == Verdict.TIMEOUT;
    findings.again = timedOut ? smallest : trials.run("once more", smallest.input);
    inspectFailure(smallest);
    findings.seen.addAll(OutputNotes.explaining(failure, smallest, trials.reading));
    nameTheMistake(smallest);
    if (smallest.hasClearWrongAnswer()
        && findings.seen.isEmpty()
        && findings.likelyCause() == null) {
      findings.narrowedDown = Narrowing.of(trials, smallest, !findings.warnings.isEmpty());
    }
    findings.notes.addAll(OutputNotes.of(trials, smallest));
    findings.onlyDoubles =
        trials.problem.maxLevel >= Rounding.FIRST_INEXACT_ORDER
            && trials.all.stream().allMatch(Investigation::fitsDoubles);
  }

  /** Gathers what the compiler and the sanitizer say about a failure. */
  private void inspectFailure(Trial failure) throws IOException {
    List<Note> notes = inspect(Stream.of(failure.input), true);
    if (notes.stream().noneMatch(it -> it.wasSeenInARun)) {
      for (Note note : inspect(Stream.of(first(Input.Kind.HEAVIEST)), false)) {
        if (note.wasSeenInARun) {
          findings.notes.add(note.text + " This happens on another input than the one below.");
        }
      }
    }
    if (notes.isEmpty()) {
      return;
    }
    Stream<Input> passed = trials.all.stream().filter(it -> !it.failed()).map(it -> it.input);
    List<Note> alsoWhenRight = inspect(passed.limit(1), false);
    for (Note note : notes) {
      // What happens on an input that passes too does not explain this one.
      if (alsoWhenRight.stream().anyMatch(it -> it.text.equals(note.text))) {
        findings.notes.add(note.text);
      } else {
        (note.wasSeenInARun ? findings.seen : findings.warnings).add(note.text);
      }
    }
  }

  private List<Note> inspect(Stream<Input> inputs, boolean hasFailed) throws IOException {
    return solution.inspect(inputs.map(Input::bytes).collect(toList()), hasFailed);
  }

  /** No listed mistake is sure to hang, or to leave the answers right. */
  private void nameTheMistake(Trial failure) throws IOException {
    boolean crashed = failure.verdict == Verdict.CRASH;
    if (crashed && trials.all.stream().anyMatch(Trial::hasExtraOutput)) {
      chooseHowToRead();
    }
    if (crashed || failure.hasClearWrongAnswer()) {
      findings.mistakes.addAll(new Diagnosis(trials, search).find());
    }
  }

  private void addLastRemarks() {
    findings.notes.addAll(solution.notes());
    if (trials.stalledOnce) {
      findings.notes.add(
          "one run went over the time limit, but not when it was repeated, so it does not count. On a busy machine, raise --timeout.");
    }
    if (findings.shown != null) {
      findings.causeOfCrash = solution.causeOfCrash(findings.shown.outcome);
    }
  }

  private Input first(Input.Kind kind) {
    return search.edgeCases.stream().filter(it -> it.kind == kind).findFirst().get();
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
