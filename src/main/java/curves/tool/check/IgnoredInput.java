package curves.tool.check;

import curves.tool.problem.Inputs;
import java.io.IOException;

/** Tells whether a failing program takes no notice of its input. Then no input is to blame. */
final class IgnoredInput {
  private static final String MISSING_FILE =
      "(?s).*(FileNotFound|NoSuchFile|ENOENT|No such file).*";

  private IgnoredInput() {}

  /** Returns a note if the program ignores its input, and else null. It may cost two runs. */
  static String note(Trials trials, Trial failure, Inputs inputs) throws IOException {
    String redirect = trials.solution.redirect();
    if (redirect == null && !couldBeTheCause(trials, failure)) {
      return null;
    }
    if (allEndedLike(failure, trials)) {
      trials.run("is the input read?", inputs.heaviest());
    }
    if (allEndedLike(failure, trials)) {
      return redirect != null
          ? redirect
          : "the output was the same for different inputs. Does the program read standard input?";
    }
    // In C, a read that fails leaves whatever was in memory, which can differ from run to run.
    boolean readsGarbage =
        redirect != null
            && trials.all.stream().allMatch(Trial::failed)
            && !trials.run("is the input read?", failure.input).endedLike(failure);
    return readsGarbage ? redirect : null;
  }

  /** A program that always hangs, or always crashes for a reason that it gives, may well read. */
  private static boolean couldBeTheCause(Trials trials, Trial failure) {
    if (failure.verdict == Verdict.CRASH) {
      String err = failure.outcome.err;
      return err.isEmpty() ? trials.solution.callsFopen() : err.matches(MISSING_FILE);
    }
    return failure.outcome.status == 0;
  }

  private static boolean allEndedLike(Trial failure, Trials trials) {
    return trials.all.stream().allMatch(failure::endedLike);
  }
}
