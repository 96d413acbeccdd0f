package curves.io;

/** One word of the input, such as "16", "+7", "1.5" or "Input". It is always ASCII. */
final class Word {
  static final int MAX_LENGTH = 64;
  private static final int MAX_QUOTED = 24;

  /** The code of the character that Java puts in the place of a byte that it cannot decode. */
  private static final String BAD_BYTE = "\\ufffd";

  private static final String DECIMAL = "[-+]?[0-9]+(\\.[0-9]+)?";
  private static final String WITH_COMMAS = "[0-9,;]+";

  final String text;
  final long line;

  /** From 0 to 2^63-1, or -1 for any other word. */
  final long value;

  Word(String text, long line) {
    this.text = text;
    this.line = line;
    value = valueOf(text);
  }

  private static long valueOf(String text) {
    if (text.length() > MAX_LENGTH || text.startsWith("-")) {
      return -1;
    }
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException noNumber) {
      return -1;
    }
  }

  /** Returns whether it is a number of any kind, such as "-1", "1,000", or "3" and a bad byte. */
  boolean looksLikeANumber() {
    String readable = text.startsWith(BAD_BYTE) ? text : text.replace(BAD_BYTE, "");
    return value >= 0 || readable.matches(DECIMAL) || readable.matches(WITH_COMMAS);
  }

  boolean hasABadByte() {
    return text.contains(BAD_BYTE);
  }

  boolean hasAZeroByte() {
    return text.contains("\0");
  }

  /** Says what this word is, in terms that the user can act on. */
  String describe() {
    if (value >= 0) {
      return Long.toString(value);
    } else if (hasAZeroByte()) {
      return "a zero byte, as in UTF-32 or in UTF-16 without its mark; save it as UTF-8";
    } else if (hasABadByte()) {
      return "a byte that is not UTF-8; save it as UTF-8";
    } else if (text.matches(DECIMAL)) {
      return quoted() + (text.length() > MAX_LENGTH ? " (over 64 characters)" : "");
    } else if (text.matches(WITH_COMMAS)) {
      return quoted() + "; no commas or semicolons may stand in or between numbers";
    }
    return "text " + quoted();
  }

  private String quoted() {
    StringBuilder shown = new StringBuilder();
    for (char c : text.toCharArray()) {
      shown.append(c > ' ' && c <= '~' ? String.valueOf(c) : code(c));
    }
    if (shown.length() > MAX_QUOTED) {
      shown.replace(MAX_QUOTED, shown.length(), "...");
    }
    return "\"" + shown + "\"";
  }

  /** Writes a character as a Java escape, which no terminal can take for a command. */
  static String code(char c) {
    return "\\u".concat(Integer.toHexString(0x10000 + c).substring(1));
  }
}
