package curves.io;

import java.io.IOException;

/** Input that breaks the judge's format. One line says where and why. */
public final class InputException extends IOException {
  private static final long serialVersionUID = 1;
  private static final String ZERO = "\\u0000";

  private InputException(String message) {
    super(message);
  }

  /** Typed as IOException so that the verifier need not load this class on a run with no error. */
  static IOException at(long line, String reason) {
    return new InputException("line " + line + ": " + reason);
  }

  /** Says what a word that is no number is, in terms that the user can act on. */
  static String describe(String found, boolean isFirst, boolean inUtf16) {
    String word = "";
    for (char c : found.replace('\u2212', '-').toCharArray()) { // the minus sign of typeset text
      word += c > ' ' && c <= '~' ? c : "\\u" + Integer.toHexString(0x10000 | c).substring(1);
    }
    String quote = '"' + word.replaceFirst("(.{24}).+", "$1...") + '"';
    if (word.contains(ZERO)) {
      String name = inUtf16 || word.contains(ZERO + ZERO) ? "UTF-32" : "UTF-16 without its mark";
      return "a zero byte, as in " + name + "; save the input as UTF-8";
    } else if (word.matches("[-+]?[0-9]+(\\.[0-9]+)?")) {
      return quote + (word.length() > TokenReader.MAX_WORD ? " (over 64 characters)" : "");
    } else if (word.matches("[0-9,;]+")) {
      return quote + "; no commas or semicolons may stand in or between numbers";
    }
    String rule = "; a heading must be short, and have the count alone on the line under it";
    return "text " + quote + (isFirst ? rule : "");
  }
}
