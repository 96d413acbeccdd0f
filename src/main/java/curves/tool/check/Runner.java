package curves.tool.check;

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
  /** For temporary files. It is removed on closing. */
  final Path folder = Files.createTempDirectory("curves");

  private final long timeoutNanos;
  private ProcessTree running;
  private boolean closed;

  Runner(double timeoutSeconds) throws IOException {
    timeoutNanos = (long) (timeoutSeconds * 1e9);
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  Outcome run(List<String> command, byte[] input) throws IOException {
    ProcessTree tree = start(command, input);
    long started = System.nanoTime();
    Capture out = new Capture(tree.root.getInputStream());
    Capture err = new Capture(tree.root.getErrorStream());
    try {
      boolean ended;
      do {
        tree.watch();
        ended = tree.root.waitFor(10, TimeUnit.MILLISECONDS);
      } while (!ended && !out.overflowed() && System.nanoTime() - started < timeoutNanos);
      tree.kill();
      String printed = out.text();
      int status = ended ? tree.root.exitValue() : Outcome.TIMED_OUT;
      requireOpen();
      return new Outcome(out.overflowed() ? Outcome.FLOODED : status, printed, err.text());
    } catch (InterruptedException e) {
      throw new InterruptedIOException("interrupted");
    }
  }

  private synchronized ProcessTree start(List<String> command, byte[] input) throws IOException {
    requireOpen();
    // From a file, not a pipe, so that a program that never reads cannot block us.
    File file = Files.write(folder.resolve("input"), input).toFile();
    running = new ProcessTree(new ProcessBuilder(command).redirectInput(file).start());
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
