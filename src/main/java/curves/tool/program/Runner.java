package curves.tool.program;

import curves.tool.text.WholeFile;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Runs commands in bounded time and memory. Closing it, or Ctrl-C, removes its folder and stops the
 * processes that it can reach. On JDK 8, those are only the ones that it started itself.
 */
final class Runner implements Closeable {
  /**
   * The file in the folder that is a command's standard input. Baekjoon accepts programs that open
   * this relative path, so it must lead to the input here too.
   */
  static final String STDIN = "dev/stdin";

  static final boolean ON_WINDOWS = File.separatorChar == '\\';
  private static final int MEGABYTE = 1 << 20;
  private static final int MAX_STDERR = 32 << 10;

  /** Variables that change how a program runs or prints. PYTHONHOME may be needed to start. */
  private static final String USERS_OPTIONS =
      "(?i).*JAVA(_TOOL)?_OPTIONS|NODE_.*|PYTHON(?!HOME).*|FORCE_COLOR|UBSAN_OPTIONS";

  /** For temporary files. It is removed on closing. */
  final Path folder = Files.createTempDirectory("curves").toRealPath();

  private final Set<ProcessTree> running = ConcurrentHashMap.newKeySet();
  private boolean closed;

  Runner() throws IOException {
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    Files.createDirectory(folder.resolve(STDIN).getParent());
  }

  /** Sets up a command as a judge would: away from the user's files and options. */
  ProcessBuilder isolated(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(it -> it.matches(USERS_OPTIONS));
    // Otherwise a Korean debug print crashes Python wherever the code page lacks its letters.
    environment.put("PYTHONIOENCODING", "utf-8");
    environment.put("LANGUAGE", "en"); // for the compiler's warnings, which are read
    environment.put("TMPDIR", folder.toString()); // A compiler that is stopped leaves files there.
    // Some programs read a sample of their own when they see their author's login name.
    Stream.of("LOGNAME", "USER", "USERNAME").forEach(name -> environment.replace(name, "judge"));
    return builder;
  }

  /** An input of null stands for a pipe that stays open and empty. */
  Outcome run(ProcessBuilder command, byte[] input, double seconds) throws IOException {
    if (input != null) {
      command.redirectInput(inputFile(input));
    }
    ProcessTree tree = start(command);
    long started = System.nanoTime();
    try {
      // Right answers are never four times as long as the input, so this leaves a megabyte spare.
      int maxOut = MEGABYTE + (input == null ? 0 : 4 * input.length);
      Capture out = new Capture(tree.root.getInputStream(), maxOut);
      Capture err = new Capture(tree.root.getErrorStream(), MAX_STDERR);
      boolean ended;
      double elapsed = 0;
      do {
        tree.watch();
        // Watching takes time from the program, so it gets rarer as the run gets longer.
        ended = tree.root.waitFor(elapsed < 0.1 ? 10 : 50, TimeUnit.MILLISECONDS);
        elapsed = (System.nanoTime() - started) / 1e9;
      } while (!ended && !out.isOverLimit() && elapsed < seconds);
      boolean inTime = ended && elapsed <= seconds || input == null && hasClosedInput(tree.root);
      tree.kill();
      requireOpen();
      String printed = out.take();
      int status = inTime ? tree.root.exitValue() : Outcome.TIMED_OUT;
      return new Outcome(
          out.isOverLimit() ? Outcome.FLOODED : status, printed, err.take(), elapsed);
    } catch (InterruptedException e) {
      throw new InterruptedIOException("interrupted");
    } finally {
      tree.root.destroyForcibly();
      running.remove(tree);
    }
  }

  /** A file and not a pipe, because some programs ask for its size before they read. */
  private File inputFile(byte[] input) throws IOException {
    try {
      return Files.write(folder.resolve(STDIN), input).toFile();
    } catch (IOException e) {
      throw new IOException("cannot write in " + folder.getParent() + ": " + WholeFile.reason(e));
    }
  }

  /** A freopen that fails closes standard input, and the program may then run on for ever. */
  private static boolean hasClosedInput(Process process) {
    try {
      process.getOutputStream().write('\n');
      process.getOutputStream().flush();
      return false;
    } catch (IOException brokenPipe) {
      return true;
    }
  }

  private synchronized ProcessTree start(ProcessBuilder command) throws IOException {
    requireOpen();
    ProcessTree tree = new ProcessTree(command.start());
    running.add(tree);
    return tree;
  }

  private synchronized void requireOpen() throws IOException {
    if (closed) {
      throw new InterruptedIOException("interrupted");
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    try {
      for (ProcessTree tree : running) {
        tree.kill();
      }
      try (Stream<Path> paths = Files.walk(folder)) {
        paths.sorted(Comparator.reverseOrder()).forEach(it -> it.toFile().delete());
      }
    } catch (IOException | UncheckedIOException | InterruptedException e) {
      // It was closed before, or else the system must clear its temporary files itself.
    }
  }
}
