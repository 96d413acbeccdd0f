package curves.io;

import java.io.IOException;
import java.util.StringTokenizer;

/** Turns any kind of space, # comments, a heading and a code fence into spaces, line by line. */
final class MessyText {
  private static final int HEADING_LINES = 20;
  private static final int HEADING_LENGTH = 20_000;

  final Decoder decoder = new Decoder();
  private final char[] chars = new char[1 << 12];
  private final StringBuilder out = new StringBuilder();
  private boolean fenced;

  /** Text above the data, held back until the line under it shows whether it is safe to skip. */
  private StringBuilder heading;

  // A line can be too long to hold, or only half typed, so these remember its earlier pieces.
  private boolean inComment;
  private boolean lineIsBlank = true;

  MessyText(boolean atTheTop) {
    heading = atTheTop ? new StringBuilder() : null;
  }

  /** Returns what is ready of these bytes and of earlier ones, or all if they are the last. */
  byte[] tidy(byte[] bytes, int from, int to, boolean last) throws IOException {
    out.setLength(0);
    decoder.add(bytes, from, to);
    int count;
    while ((count = decoder.next(chars, heading != null && heading.length() == 0, last)) > 0) {
      if (makePlain(count) && heading == null && !fenced && !inComment) {
        out.append(chars, 0, count);
        continue;
      }
      StringTokenizer lines = new StringTokenizer(new String(chars, 0, count), "\r\n", true);
      while (lines.hasMoreTokens()) {
        addLine(lines.nextToken());
      }
    }
    if (last) {
      addLine("\n");
      endHeading(heading == null ? "" : heading);
    }
    return out.toString().getBytes("UTF-8");
  }

  /** Makes full-width characters, spaces, Ctrl-Z and the Hangul filler ASCII. False if it met #. */
  private boolean makePlain(int count) {
    boolean noComment = true;
    for (int i = 0; i < count; i++) {
      char c = chars[i];
      if (c >= 0xFF01 && c <= 0xFF5E) {
        chars[i] = (char) (c - 0xFF01 + '!');
      } else if (c < ' ' || c > '~') {
        boolean blank = "\t\u000B\f\u001A\u3164".indexOf(c) >= 0 || Character.isSpaceChar(c);
        chars[i] = blank || Character.getType(c) == Character.FORMAT ? ' ' : c; // zero-width
      }
      noComment &= chars[i] != '#';
    }
    return noComment;
  }

  /** Takes a line end, or else a line or a piece of one. */
  private void addLine(String line) {
    if (line.equals("\n") || line.equals("\r")) {
      (heading == null || heading.length() == 0 ? out : heading).append(line);
      if (heading != null && !lineIsBlank) {
        lookUnderHeading();
      }
      inComment = false;
      lineIsBlank = true;
    } else if (!inComment) {
      inComment = line.indexOf('#') >= 0;
      String text = inComment ? line.substring(0, line.indexOf('#')).concat(" ") : line;
      addText(fenced && lineIsBlank ? text.replaceFirst("^[ `~]+", " ") : text);
    }
  }

  private void addText(String text) {
    String words = text.replace(" ", "");
    lineIsBlank &= words.isEmpty();
    if (heading == null || heading.length() == 0 && words.isEmpty()) {
      out.append(text);
    } else if (heading.length() == 0 && "+0123456789".indexOf(words.charAt(0)) >= 0) {
      endHeading(text); // There is none.
    } else if (text.indexOf(0) >= 0) {
      endHeading(text.substring(text.indexOf(0))); // The error should name the zero byte.
    } else if (heading.append(text).length() > HEADING_LENGTH) {
      endHeading(heading);
    }
  }

  /** A heading ends at the first line that starts with a number. That must be the count alone. */
  private void lookUnderHeading() {
    String[] lines = heading.toString().split("[\r\n][\r\n ]*");
    String last = lines[lines.length - 1];
    if (last.matches("\\+?[0-9]+ *")) {
      String above = heading.substring(0, heading.lastIndexOf(last));
      fenced = above.contains("```") || above.contains("~~~");
      endHeading(above.replaceAll("[^\r\n]+", " ") + heading.substring(above.length()));
    } else if (last.matches("(?s) *[-+]?[0-9].*") || lines.length > HEADING_LINES) {
      endHeading(heading);
    }
  }

  private void endHeading(CharSequence text) {
    out.append(text);
    heading = null;
  }

  /** Returns the value of a word with a plus sign or many zeros, and -1 for any other word. */
  static long parse(String word) {
    try {
      return word.startsWith("-") ? -1 : Long.parseLong(word);
    } catch (NumberFormatException noNumber) {
      return -1;
    }
  }
}
