package curves.io;

import java.io.IOException;
import java.util.StringTokenizer;

/** Turns any kind of space, # comments, a heading and a code fence into spaces, line by line. */
final class MessyText {
  private static final int HEADING_LINES = 20;
  private static final int HEADING_LENGTH = 20_000;

  final Decoder decoder = new Decoder();
  private final StringBuilder out = new StringBuilder();

  /** Text above the data, held back until the line under it shows whether it is safe to skip. */
  private StringBuilder heading;

  private boolean fenced;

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
    String raw;
    while ((raw = decoder.next(heading != null && heading.length() == 0, last)) != null) {
      String text = plain(raw);
      if (heading == null && !fenced && !inComment && text.indexOf('#') < 0) {
        out.append(text);
        continue;
      }
      StringTokenizer lines = new StringTokenizer(text, "\r\n", true);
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

  /** Java's FORMAT class holds the zero-width spaces and the byte order mark. */
  private static String plain(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      if (c >= ' ' && c <= '~' || c == '\n' || c == '\r') {
        continue;
      } else if (c >= '\t' && c <= '\f' || c == 0x1A || c == 0x3164) {
        chars[i] = ' '; // The last two are Ctrl-Z and the Hangul filler.
      } else if (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT) {
        chars[i] = ' ';
      } else if (c >= '\uFF01' && c <= '\uFF5E') {
        chars[i] = (char) (c - '\uFF01' + '!');
      }
    }
    return new String(chars);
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
}
