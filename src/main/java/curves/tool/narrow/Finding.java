package curves.tool.narrow;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;

/** What the experiments showed, and the parts of a solution that they single out, if any. */
public final class Finding {
  private final String seen;
  public final List<Part> parts;

  Finding(String seen, Part... parts) {
    this.seen = seen;
    this.parts = Arrays.asList(parts);
  }

  Finding withoutParts() {
    return new Finding(seen);
  }

  @Override
  public String toString() {
    if (parts.isEmpty()) {
      return seen + ".";
    }
    String list = parts.stream().map(it -> it.words).collect(joining(", at "));
    return seen + ". Look at " + list.replaceFirst("(.*), at ", "$1, and at ") + ".";
  }
}
