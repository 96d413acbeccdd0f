package curves.tool.program;

import static java.lang.ProcessBuilder.Redirect.appendTo;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs commands in bounded time and memory. No process or file is left, even after Ctrl-C. */
final class Runner implements Closeable {
  /** The name of the file in the folder that is a command's standard input. */
  static final String STDIN = "curves.stdin";

  static final boolean ON_WINDOWS = File.separatorChar == '\\';
  private static final int MEGABYTE = 1 << 20;
  private static final int KEPT = 8192;

  /** For temporary files. It is removed on closing. */
  final Path folder = Files.createTempDirectory("curves").toRealPath();

  private ProcessTree running;
  private int runs;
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
    builder.environment().put("LANGUAGE", "en"); // for the compiler's warnings, which are read
    return builder;
  }

  /** An input of null stands for a pipe that stays open and empty. */
  Outcome run(ProcessBuilder command, byte[] input, double seconds) throws IOException {
    // Files, not pipes, so that neither side can block the other.
    if (input != null) {
      command.redirectInput(Files.write(folder.resolve(STDIN), input).toFile());
    }
    File out = folder.resolve("curves.stdout" + ++runs).toFile();
    File err = folder.resolve("curves.stderr" + runs).toFile();
    ProcessTree tree = start(command.redirectOutput(appendTo(out)).redirectError(appendTo(err)));
    long started = System.nanoTime();
    // A megabyte more than right answers can take: they are never four times as long as the input.
    int maxOut = MEGABYTE + (input == null ? 0 : 4 * input.length);
    try {
      boolean ended;
      double elapsed;
      do {
        tree.watch();
        if (err.length() > 8 * MEGABYTE) {
          Files.write(err.toPath(), new byte[0]); // Judges allow it, but it must not fill the disk.
        }
        ended = tree.root.waitFor(10, TimeUnit.MILLISECONDS);
        elapsed = (System.nanoTime() - started) / 1e9;
      } while (!ended && out.length() <= maxOut && elapsed < seconds);
      boolean inTime = ended && elapsed <= seconds || input == null && hasClosedInput(tree.root);
      tree.kill();
      requireOpen();
      int status = inTime ? tree.root.exitValue() : Outcome.TIMED_OUT;
      status = out.length() > maxOut ? Outcome.FLOODED : status;
      return new Outcome(status, take(out, maxOut), take(err, 4 * KEPT), elapsed);
    } catch (InterruptedException e) {
      throw new InterruptedIOException("interrupted");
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

  /** Reads a file and deletes it. Past the limit, only the start and the end are kept. */
  private static String take(File file, int limit) throws IOException {
    String text = new String(Files.readAllBytes(file.toPath()), UTF_8);
    file.delete();
    int length = text.length();
    return length <= limit
        ? text
        : text.substring(0, KEPT) + "\n[...]\n" + text.substring(length - KEPT);
  }

  private synchronized ProcessTree start(ProcessBuilder command) throws IOException {
    requireOpen();
    running = new ProcessTree(command.start());
    return running;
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
      if (running != null) {
        running.kill();
      }
      try (Stream<Path> paths = Files.walk(folder)) {
        paths.sorted(Comparator.reverseOrder()).forEach(it -> it.toFile().delete());
      }
    } catch (IOException | UncheckedIOException | InterruptedException e) {
      // It was closed before, or else the system must clear its temporary files itself.
    }
  }

  /** A process and its descendants. Those need ProcessHandle of JDK 9, hence the reflection. */
  static final class ProcessTree {
    final Process root;
    private final Set<Object> handles = new LinkedHashSet<>();

    ProcessTree(Process root) {
      this.root = root;
      Object handle = call("Process", "toHandle", root);
      if (handle != null) {
        handles.add(handle);
      }
    }

    /** Notes the descendants now, because no link leads to them once their parent has ended. */
    synchronized void watch() {
      for (Object handle : new ArrayList<>(handles)) {
        Stream<?> descendants = (Stream<?>) call("ProcessHandle", "descendants", handle);
        // Asked afterwards: Windows reuses ids, and for a process that has just ended the JDK also
        // lists the children of earlier ones with its id, which are strangers.
        if (Boolean.TRUE.equals(call("ProcessHandle", "isAlive", handle))) {
          descendants.forEach(handles::add);
        } else {
          handles.remove(handle);
        }
      }
    }

    synchronized void kill() throws InterruptedException {
      watch();
      handles.forEach(handle -> call("ProcessHandle", "destroyForcibly", handle));
      root.destroyForcibly().waitFor();
    }

    /** Returns null on a JDK that lacks the method. */
    private static Object call(String type, String method, Object target) {
      try {
        return Class.forName("java.lang." + type).getMethod(method).invoke(target);
      } catch (ReflectiveOperationException e) {
        return null;
      }
    }
  }
}
