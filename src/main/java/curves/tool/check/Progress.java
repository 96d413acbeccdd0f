package curves.tool.check;

import java.io.Console;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Paths;

/** One line on stderr that rewrites itself, and only on a terminal. */
final class Progress implements AutoCloseable {
  private final PrintStream err;
  private final boolean visible;

  Progress(PrintStream err) {
    this.err = err;
    visible = err == System.err && isTerminal();
  }

  void show(String status) {
    if (visible) {
      err.printf("\r%-70s\r", status);
    }
  }

  @Override
  public void close() {
    show("");
  }

  /** Only Linux tells where stderr goes. Elsewhere, a console on stdin and stdout stands in. */
  private static boolean isTerminal() {
    try {
      String target = Files.readSymbolicLink(Paths.get("/proc/self/fd/2")).toString();
      return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException notLinux) {
      Console console = System.console();
      try {
        // JDK 22 to 24 have a Console even on a pipe.
        return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
      } catch (ReflectiveOperationException beforeJdk22) {
        return true;
      }
    }
  }
}
