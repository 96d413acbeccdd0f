package curves.tool.check;

import curves.tool.mistake.Mistake;
import java.io.IOException;
import java.util.Collections;

/** What follows a failure: shrink it, run it once more, name the mistake, and report. */
final class Investigation {
  private Investigation() {}

  /** Returns the trial that shows the failure best. */
  static Trial run(Trial found, Trials trials, Search search, Report report) throws IOException {
    String ignored = IgnoredInput.note(trials, found, search.inputs);
    if (ignored != null) {
      report.verdict(found);
      report.notes(Collections.singletonList(ignored));
      report.notes(trials.solution.notes());
      if (trials.solution.redirect() == null) {
        report.origin(found, found);
        report.comparison(found);
      } else {
        report.output(found);
      }
      return found;
    }

    Trial smallest = search.shrink(found);
    // A timeout has been run twice already.
    Trial again =
        smallest.verdict == Verdict.TIMEOUT ? smallest : trials.run("once more", smallest.input);
    // No listed mistake is sure to hang or to leave the answers right.
    boolean nameable = smallest.verdict == Verdict.WRONG || smallest.verdict == Verdict.CRASH;
    String cause = nameable ? Mistake.hint(new Diagnosis(trials, search).find()) : null;
    report.verdict(smallest);
    if (cause != null) {
      report.line("Likely cause: " + cause);
    }
    report.notes(trials.solution.notes());
    report.notes(OutputNotes.of(trials, search.edgeCases));
    if (again.verdict != smallest.verdict) {
      report.line(
          "The program is flaky. A second run on this input gave: " + again.verdict.label + ".");
    }
    report.origin(found, smallest);
    report.comparison(smallest);
    if (smallest.verdict == Verdict.WRONG) {
      report.why(smallest);
    }
    return smallest;
  }
}
