package curves.io;

import java.io.IOException;

/** Input that breaks the judge's format. The message is one line that says where and why. */
public final class InputException extends IOException {
  private static final long serialVersionUID = 1;

  InputException(long line, String reason) {
    super("line " + line + ": " + reason);
  }
}
