package curves.tool.program;

import curves.tool.problem.Problem;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** Internal. The user's solution as a process, with the temporary folder that it needs. */
public abstract class Program implements Solution, Closeable {
  /** How much of a compiler's complaints is shown. */
  static final int COMPILER_LINES = 40;

  final Runner runner;
  private final double timeLimit;

  /** A negative time was not given, and a judge's time of zero is not known. */
  Program(Runner runner, double given, int judges) {
    this.runner = runner;
    timeLimit = given >= 0 ? given : judges > 0 ? judges : DEFAULT_SECONDS;
  }

  /**
   * Builds a source file, or if that is null takes a command. A negative time stands for the
   * judge's limit. Compile errors go to err.
   */
  public static Program of(
      Problem problem, Path file, List<String> command, double seconds, PrintStream err)
      throws IOException {
    Runner runner = new Runner();
    try {
      return file == null
          ? new CommandProgram(runner, command, seconds)
          : new SourceProgram(runner, problem, new Source(file), seconds, err);
    } catch (IOException e) {
      runner.close();
      throw e;
    }
  }

  @Override
  public double timeLimit() {
    return timeLimit;
  }

  @Override
  public String causeOfCrash(Outcome outcome) {
    if (outcome.err.matches("(?s).*(MemoryError|bad_alloc|out of memory).*")) {
      return "out of memory" + heapLimit();
    } else if (outcome.err.matches("(?s).*(StackOverflowError|RecursionError|call stack size).*")) {
      return "out of stack" + stackLimit();
    }
    // 128 plus a signal's number, or a status of Windows.
    switch (outcome.status) {
      case 139:
      case 0xC0000005:
        return "segmentation fault";
      case 136:
      case 0xC0000094:
        return "arithmetic fault, such as a division by zero";
      case 134:
        return "aborted";
      case 0xC00000FD:
        return "out of stack";
      default:
        return null;
    }
  }

  String heapLimit() {
    return "";
  }

  String stackLimit() {
    return "";
  }

  @Override
  public void close() {
    runner.close();
  }
}
