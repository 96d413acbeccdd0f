package curves.tool.program;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs commands in bounded time and memory. No process or file is left, even after Ctrl-C. */
final class Runner implements Closeable {
  /** The name of the file in the folder that is a command's standard input. */
  static final String STDIN = "curves.stdin";

  private static final int MAX_ERR = 1 << 15;

  /** For temporary files. It is removed on closing. */
  final Path folder = Files.createTempDirectory("curves").toRealPath();

  private ProcessTree running;
  private boolean closed;

  Runner() throws IOException {
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  /** Sets up a command as a judge would: away from the user's files and options. */
  ProcessBuilder isolated(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().keySet().removeIf(it -> it.matches(".*(JAVA|JAVA_TOOL|NODE)_OPTIONS"));
    // Otherwise a Korean debug print crashes Python wherever the code page lacks its letters.
    builder.environment().put("PYTHONIOENCODING", "utf-8");
    return builder;
  }

  Outcome run(ProcessBuilder command, byte[] input, double seconds) throws IOException {
    ProcessTree tree = start(command, input);
    long started = System.nanoTime();
    // A megabyte more than right answers can take: they are never four times as long as the input.
    Capture out = new Capture(tree.root.getInputStream(), (1 << 20) + 4 * input.length);
    Capture err = new Capture(tree.root.getErrorStream(), MAX_ERR);
    try {
      boolean ended;
      double elapsed;
      do {
        tree.watch();
        ended = tree.root.waitFor(10, TimeUnit.MILLISECONDS);
        elapsed = (System.nanoTime() - started) / 1e9;
      } while (!ended && !out.overflowed() && elapsed < seconds);
      tree.kill();
      String printed = out.text();
      int status = ended && elapsed <= seconds ? tree.root.exitValue() : Outcome.TIMED_OUT;
      requireOpen();
      return new Outcome(out.overflowed() ? Outcome.FLOODED : status, printed, err.text(), elapsed);
    } catch (InterruptedException e) {
      throw new InterruptedIOException("interrupted");
    }
  }

  private synchronized ProcessTree start(ProcessBuilder command, byte[] input) throws IOException {
    requireOpen();
    // From a file, not a pipe, so that a program that never reads cannot block us.
    File file = Files.write(folder.resolve(STDIN), input).toFile();
    running = new ProcessTree(command.redirectInput(file).start());
    return running;
  }

  private synchronized void requireOpen() throws IOException {
    if (closed) {
      throw new InterruptedIOException("interrupted");
    }
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    try {
      if (running != null) {
        running.kill();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    delete(folder.toFile());
  }

  private static void delete(File file) {
    File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
    for (File child : children == null ? new File[0] : children) {
      delete(child);
    }
    file.delete();
  }
}
