package curves.tool.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Makes the user's text short, and unable to steer a terminal. */
public final class Printable {
  private static final int MAX_WIDTH = 200;

  private Printable() {}

  /** Shows line ends and all other invisible characters, apart from tabs, as escapes. */
  public static String line(String text) {
    StringBuilder shown = new StringBuilder();
    for (char c : text.toCharArray()) {
      boolean invisible =
          Character.isISOControl(c)
              || Character.getType(c) == Character.FORMAT
              || Character.isSpaceChar(c);
      shown.append(invisible && c != ' ' && c != '\t' ? String.format("\\u%04x", (int) c) : c);
    }
    return shown.toString();
  }

  /** Returns the first and last lines of a text, and says how many lie between them. */
  public static String excerpt(String text, int first, int last) {
    if (text.isEmpty()) {
      return "(nothing)\n";
    }
    String[] all = text.replaceFirst("\r?\n\\z", "").split("\r?\n", -1);
    List<String> lines = new ArrayList<>(Arrays.asList(all));
    if (all.length > first + last + 1) {
      lines.subList(first, all.length - last).clear();
      lines.add(first, "[" + (all.length - first - last) + " lines left out]");
    }
    return lines.stream().map(it -> narrow(line(it)) + "\n").collect(Collectors.joining());
  }

  private static String narrow(String line) {
    return line.length() <= MAX_WIDTH
        ? line
        : line.substring(0, MAX_WIDTH / 2)
            + "[...]"
            + line.substring(line.length() - MAX_WIDTH / 2);
  }
}
