package curves.tool.check;

import curves.tool.text.Printable;
import java.io.File;
import java.io.PrintStream;

/** One line on stderr that rewrites itself, and only on a terminal. */
final class Progress implements AutoCloseable {
  private final PrintStream err;
  private final boolean visible;

  Progress(PrintStream err) {
    this.err = err;
    // JDK 22 to 24 have a Console even on a pipe, and cannot be asked without reflection.
    boolean cannotTell = System.getProperty("java.specification.version").matches("2[234]");
    visible = err == System.err && System.console() != null && !isRedirected() && !cannotTell;
  }

  /** A console stands for stdin and stdout. Only Linux tells where stderr goes. */
  private static boolean isRedirected() {
    return new File("/proc/self/fd/2").isFile();
  }

  void show(String status) {
    if (visible) {
      err.printf("\r%-78.78s\r", Printable.line(status));
    }
  }

  /** Prints a line that stays, without the status showing through it. */
  void print(PrintStream out, String line) {
    show("");
    out.print(line + "\n");
  }

  @Override
  public void close() {
    show("");
  }
}
