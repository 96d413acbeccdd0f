package curves.io;

import java.io.IOException;

/** Input that breaks the judge's format. The message is one line that says where and why. */
public final class InputException extends IOException {
  private static final long serialVersionUID = 1;
  private static final int MAX_QUOTE = 24;

  private InputException(String message) {
    super(message);
  }

  /** Typed as IOException so that the verifier need not load this class on a run with no error. */
  static IOException at(long line, String reason) {
    return new InputException("line " + line + ": " + reason);
  }

  /** Shows a token short and in printable ASCII, which is safe on any terminal. */
  static String quote(char[] token, int length) {
    StringBuilder quote = new StringBuilder("\"");
    int shown = 0;
    while (shown < length && quote.length() <= MAX_QUOTE) {
      char c = token[shown++];
      if (c >= ' ' && c <= '~') {
        quote.append(c);
      } else {
        quote.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      }
    }
    return length == 0 ? "end of input" : quote + (shown < length ? "...\"" : "\"");
  }
}
