package curves.io;

import java.nio.charset.StandardCharsets;

/**
 * Turns text as people save it into clean ASCII, a piece at a time. Any kind of space, # comments,
 * a heading and a code fence become spaces. Line ends stay, and so does what must be refused.
 */
final class MessyText {
  static final int MAX_WORD = 64;
  private static final int MAX_HEADING_LINES = 20;
  private static final int MAX_HEADING_LENGTH = 20_000;
  private static final int MAX_QUOTE = 24;
  private static final String ZERO = "\\u0000";

  private final StringBuilder out = new StringBuilder();

  /** The first bytes of a character, and how many they are. */
  private int pending;

  private int pendingBytes;

  /** The two bytes of a UTF-16 byte order mark, or 0 for UTF-8, CP949 and their like. */
  private int mark;

  private boolean beforeData;
  private boolean lineIsBlank;
  private boolean inComment;
  private boolean fenced;

  /** Text above the data, held back until the line under it shows whether it is safe to skip. */
  private StringBuilder heading;

  private String word = "";

  MessyText(boolean beforeData) {
    this.beforeData = beforeData;
    lineIsBlank = beforeData;
  }

  /**
   * Returns what is ready of these bytes and of earlier ones, or all of it if they are the last.
   */
  byte[] tidy(byte[] bytes, boolean last) {
    int clean = 0;
    while (clean < bytes.length && isClean(bytes[clean])) {
      clean++;
    }
    boolean idle =
        mark == 0 && pendingBytes == 0 && heading == null && !beforeData && !inComment && !fenced;
    if (idle && clean == bytes.length) {
      return bytes;
    }
    out.setLength(0);
    for (byte b : bytes) {
      decode(b & 0xFF);
    }
    if (last) {
      dropPending();
      add('\n');
      endHeading(false);
    }
    return out.toString().getBytes(StandardCharsets.US_ASCII);
  }

  private static boolean isClean(byte b) {
    return b >= '0' && b <= '9' || b == ' ' || b == '\n' || b == '\r';
  }

  private void decode(int b) {
    if (mark == 0 && b < 0x80) {
      // No broken character may swallow a line end.
      dropPending();
      add((char) b);
      return;
    }
    pending = (pending << 8) | b;
    pendingBytes++;
    if (mark != 0 && pendingBytes == 2) {
      add(mark == 0xFEFF ? (char) pending : Character.reverseBytes((char) pending));
    } else if (mark == 0 && (pending == 0xA0 || pending == 0xA1A1)) {
      add(' '); // The no-break space of Western code pages, and the wide one of CP949 and GBK.
    } else if (pending >= 0xA3A1 && pending <= 0xA3FE) {
      add((char) (b - 0x80)); // Their full-width ASCII.
    } else if (beforeData && (pending == 0xFEFF || pending == 0xFFFE)) {
      mark = pending;
    } else if (pendingBytes == 3 || pendingBytes == 2 && pending < 0xE000) {
      byte[] utf8 = {(byte) (pending >> 16), (byte) (pending >> 8), (byte) pending};
      add(new String(utf8, 3 - pendingBytes, pendingBytes, StandardCharsets.UTF_8).charAt(0));
    } else {
      return;
    }
    pending = 0;
    pendingBytes = 0;
  }

  private void dropPending() {
    if (pendingBytes > 0) {
      pending = 0;
      pendingBytes = 0;
      add('\uFFFD');
    }
  }

  private void add(char typed) {
    char c = typed >= '\uFF01' && typed <= '\uFF5E' ? (char) (typed - '\uFF01' + '!') : typed;
    boolean lineEnd = c == '\r' || c == '\n';
    inComment = c == '#' || inComment && !lineEnd;
    if (!lineEnd && (inComment || isSpace(c) || fenced && lineIsBlank && (c == '`' || c == '~'))) {
      c = ' ';
    } else if (!lineEnd && beforeData) {
      beforeData = false;
      heading = Character.isDigit(c) || "+-\u2212".indexOf(c) >= 0 ? null : new StringBuilder();
    }
    StringBuilder target = heading == null ? out : heading;
    if (lineEnd || c >= ' ' && c <= '~') {
      target.append(c);
    } else {
      target.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
    }
    if (heading != null && (c == 0 || heading.length() > MAX_HEADING_LENGTH)) {
      out.append(c == 0 && heading.indexOf(" ") > 0 ? ZERO : "");
      endHeading(false);
    } else if (heading != null && lineEnd && !lineIsBlank) {
      String[] lines = heading.toString().split("[\r\n][\r\n ]*");
      String line = lines[lines.length - 1].trim();
      if (line.matches("[-+0-9].*") || lines.length > MAX_HEADING_LINES) {
        endHeading(line.matches("\\+?[0-9]+"));
      }
    }
    lineIsBlank = lineEnd || lineIsBlank && c == ' ';
  }

  /** Java's FORMAT class holds the zero-width spaces and the byte order mark. */
  private static boolean isSpace(char c) {
    boolean ctrlZOrHangulFiller = c == 0x1A || c == 0x3164;
    return c >= '\t' && c <= '\f'
        || ctrlZOrHangulFiller
        || Character.isSpaceChar(c)
        || Character.getType(c) == Character.FORMAT;
  }

  /** A heading that is not safe to skip goes out as it is, to be refused. */
  private void endHeading(boolean skip) {
    String text = heading == null ? "" : heading.toString();
    fenced |= skip && (text.contains("```") || text.contains("~~~"));
    out.append(skip ? text.replaceAll("(?m)^ *[^-+0-9 \r\n].*", " ") : text);
    heading = null;
  }

  /** Returns the value of a word with a plus sign or many zeros, and -1 for any other word. */
  long parse(String found) {
    word = found;
    try {
      return word.length() > MAX_WORD || word.startsWith("-") ? -1 : Long.parseLong(word);
    } catch (NumberFormatException noNumber) {
      return -1;
    }
  }

  boolean foundWord() {
    return !word.isEmpty();
  }

  /** Says what the last word is, in terms that the user can act on. */
  String describe(boolean isFirst) {
    String quote =
        '"' + (word.length() > MAX_QUOTE ? word.substring(0, MAX_QUOTE) + "..." : word) + '"';
    if (word.isEmpty()) {
      return "end of input";
    } else if (word.contains(ZERO)) {
      String encoding =
          mark != 0 || word.contains(ZERO + ZERO) ? "UTF-32" : "UTF-16 without its mark";
      return "a zero byte, as in " + encoding + "; save the input as UTF-8";
    } else if (word.matches("[-+]?[0-9]+(\\.[0-9]+)?")) {
      return quote + (word.length() > MAX_WORD ? " (over 64 characters)" : "");
    } else if (word.matches("[0-9,;]+")) {
      return quote + "; no commas or semicolons may stand in or between numbers";
    }
    String rule =
        "; a heading may have "
            + MAX_HEADING_LINES
            + " lines, start with no digit or sign, and needs the count alone under it";
    return (word.startsWith("\\u") ? "text" : "text " + quote) + (isFirst ? rule : "");
  }
}
