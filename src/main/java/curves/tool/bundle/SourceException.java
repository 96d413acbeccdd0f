package curves.tool.bundle;

import java.io.IOException;

/** A source that cannot be joined. Submissions that do not need it can still be written. */
public final class SourceException extends IOException {
  private static final long serialVersionUID = 1;

  SourceException(String message) {
    super(message);
  }
}
