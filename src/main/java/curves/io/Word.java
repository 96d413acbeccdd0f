package curves.io;

/** A word of the input that is more than a few plain digits, such as "+7", "1.5" or "Input". */
final class Word {
  static final int MAX_LENGTH = 64;
  private static final int MAX_QUOTED = 24;

  private final String text;

  Word(String text) {
    this.text = text;
  }

  /** Returns the value of a number with a plus sign or many zeros, and -1 for any other word. */
  long value() {
    if (text.length() > MAX_LENGTH || text.startsWith("-") || !isAscii()) {
      return -1;
    }
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException noNumber) {
      return -1;
    }
  }

  /** Long.parseLong would take the digits of any script. */
  private boolean isAscii() {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }

  /** Says what this word is, in terms that the user can act on. */
  String describe(boolean startsTheInput, boolean inUtf16) {
    String shown = printable();
    if (text.contains("\0")) {
      // A character of ASCII has one zero byte in UTF-16, and three in UTF-32.
      String encoding = inUtf16 || text.contains("\0\0") ? "UTF-32" : "UTF-16 without its mark";
      return "a zero byte, as in " + encoding + "; save the input as UTF-8";
    }
    if (shown.matches("[-+]?[0-9]+(\\.[0-9]+)?")) {
      return shown.length() > MAX_LENGTH ? quote(shown) + " (over 64 characters)" : quote(shown);
    }
    if (shown.matches("[0-9,;]+")) {
      return quote(shown) + "; no commas or semicolons may stand in or between numbers";
    }
    if (startsTheInput) {
      String rule = "a heading must be short, and have the count alone on the line under it";
      return "text " + quote(shown) + "; " + rule;
    }
    return "text " + quote(shown);
  }

  /** Writes each character that is not printable ASCII as its code. */
  private String printable() {
    StringBuilder shown = new StringBuilder();
    for (char c : text.toCharArray()) {
      if (c == '\u2212') { // the minus sign of typeset text
        shown.append('-');
      } else if (c > ' ' && c <= '~') {
        shown.append(c);
      } else {
        String hex = Integer.toHexString(c);
        shown.append("\\u").append("0000".substring(hex.length())).append(hex);
      }
    }
    return shown.toString();
  }

  private static String quote(String shown) {
    String start = shown.length() > MAX_QUOTED ? shown.substring(0, MAX_QUOTED) + "..." : shown;
    return '"' + start + '"';
  }
}
