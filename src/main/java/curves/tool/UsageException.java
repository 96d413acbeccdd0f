package curves.tool;

/** A command line that makes no sense. The message is the one line that the user sees. */
final class UsageException extends Exception {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }
}
