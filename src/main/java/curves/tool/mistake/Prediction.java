package curves.tool.mistake;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** What a program with some mistake does on one input, as far as that is certain. */
public final class Prediction {
  /** As a leeway: the language or the style decides what happens, and it may be a crash. */
  static final long UNKNOWN = Long.MAX_VALUE;

  /** What a typical program prints. It is empty for a crash. */
  public final long[] answers;

  /** How far from each answer another program with the same mistake may be. */
  private final long[] leeways;

  /** Matches what the crash leaves on stderr, followed by "status N". Null if there is no crash. */
  private final Pattern crash;

  private Prediction(long[] answers, long[] leeways, Pattern crash) {
    this.answers = answers;
    this.leeways = leeways;
    this.crash = crash;
  }

  static Prediction of(long[] answers, long[] leeways) {
    return new Prediction(answers, leeways, null);
  }

  static Prediction of(long answer, long leeway) {
    return of(new long[] {answer}, new long[] {leeway});
  }

  static Prediction crash(String signs) {
    return new Prediction(new long[0], new long[0], Pattern.compile("(?is)" + signs));
  }

  public boolean crashes() {
    return crash != null;
  }

  public boolean isCertain(int answer) {
    return leeways[answer] != UNKNOWN;
  }

  /** Returns whether a run could tell against the mistake at all. */
  public boolean isTestable() {
    return crashes() || Arrays.stream(leeways).anyMatch(it -> it != UNKNOWN);
  }

  /** Returns whether the program may end in this way, which is not with status 0. */
  public boolean allowsFailure(int status, String stderr) {
    return crashes()
        ? crash.matcher(stderr + "\nstatus " + status).find()
        : Arrays.stream(leeways).anyMatch(it -> it == UNKNOWN);
  }

  /** Returns whether the program may end normally, with these answers. */
  public boolean allows(List<String> printed) {
    if (crashes() || printed.size() != answers.length) {
      return false;
    }
    for (int i = 0; i < answers.length; i++) {
      boolean close = !isCertain(i);
      for (long off = -leeways[i]; off <= leeways[i] && !close; off++) {
        close = printed.get(i).equals(Long.toString(answers[i] + off));
      }
      if (!close) {
        return false;
      }
    }
    return true;
  }
}
