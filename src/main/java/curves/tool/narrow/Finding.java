package curves.tool.narrow;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;

/** What the experiments showed, and what the user can do about it, if that is known. */
public final class Finding {
  private final String seen;
  private final String advice;

  /** The parts of a solution that the experiments single out. */
  public final List<Part> parts;

  Finding(String seen, Part... parts) {
    this(seen, lookAt(parts), parts);
  }

  /** The advice is whole sentences, or null. */
  Finding(String seen, String advice, Part... parts) {
    this.seen = seen;
    this.advice = advice;
    this.parts = Arrays.asList(parts);
  }

  private static String lookAt(Part... parts) {
    if (parts.length == 0) {
      return null;
    }
    String list = Arrays.stream(parts).map(it -> it.words).collect(joining(", at "));
    return "Look at " + list.replaceFirst("(.*), at ", "$1, and at ") + ".";
  }

  boolean hasAdvice() {
    return advice != null;
  }

  Finding withoutAdvice() {
    return new Finding(seen);
  }

  @Override
  public String toString() {
    return hasAdvice() ? seen + ". " + advice : seen + ".";
  }
}
