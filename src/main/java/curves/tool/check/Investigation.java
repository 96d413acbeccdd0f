package curves.tool.check;

import curves.tool.mistake.Mistake;
import java.io.IOException;
import java.util.ArrayList;

/** The experiments that follow a search: shrink a failure, run it again, and name the mistake. */
final class Investigation {
  private final Trials trials;
  private final Search search;
  private final Findings findings = new Findings();

  Investigation(Trials trials, Search search) {
    this.trials = trials;
    this.search = search;
  }

  /** The failure is null if the search found none. */
  Findings run(Trial failure) throws IOException {
    findings.problem = trials.problem;
    findings.timeLimit = trials.solution.timeLimit();
    findings.tried = new ArrayList<>(trials.all);
    findings.found = findings.shown = findings.again = failure;
    String ignored = failure == null ? null : IgnoredInput.note(trials, failure, search.inputs);
    if (ignored != null) {
      findings.notes.add(ignored);
      findings.inputMatters = trials.solution.redirect() == null;
    } else if (failure != null) {
      shrinkAndName(failure);
    }
    findings.notes.addAll(trials.solution.notes());
    if (ignored == null) {
      findings.notes.addAll(OutputNotes.of(trials, search.edgeCases));
    }
    if (failure != null) {
      findings.causeOfCrash = trials.solution.causeOfCrash(findings.shown.outcome);
    }
    return findings;
  }

  private void shrinkAndName(Trial failure) throws IOException {
    Trial smallest = search.shrink(failure);
    findings.shown = smallest;
    // A timeout has been run twice already.
    boolean timedOut = smallest.verdict == Verdict.TIMEOUT;
    findings.again = timedOut ? smallest : trials.run("once more", smallest.input);
    findings.needsExplaining = smallest.verdict == Verdict.WRONG;
    // No listed mistake is sure to hang or to leave the answers right.
    if (smallest.verdict == Verdict.WRONG || smallest.verdict == Verdict.CRASH) {
      findings.likelyCause = Mistake.hint(new Diagnosis(trials, search).find());
    }
  }
}
