package curves.io;

import java.io.IOException;

/** Input that breaks the judge's format. One line says where and why. */
public final class InputException extends IOException {
  private static final long serialVersionUID = 1;

  private InputException(String message) {
    super(message);
  }

  /** Typed as IOException so that the verifier need not load this class on a run with no error. */
  static IOException at(long line, String reason) {
    return new InputException("line " + line + ": " + reason);
  }
}
