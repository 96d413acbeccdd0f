package curves.tool.program;

import curves.tool.problem.Problem;
import curves.tool.problem.Rules;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The user's solution as a process, with the temporary folder that it needs. */
public abstract class Program implements Solution, Closeable {
  final Runner runner;
  private final double timeLimit;
  private final boolean hasDefaultTime;
  private boolean hasStarted;

  /** A negative time was not given. */
  Program(Runner runner, double given, int judges) {
    this.runner = runner;
    hasDefaultTime = given < 0 && judges == Rules.UNKNOWN;
    timeLimit = given >= 0 ? given : judges != Rules.UNKNOWN ? judges : DEFAULT_SECONDS;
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
      if (file == null) {
        return new CommandProgram(runner, command, seconds);
      }
      Source source = new Source(file);
      SourceProgram program = source.language.traits.program.of(runner, problem, source, seconds);
      program.build(err);
      return program;
    } catch (IOException | RuntimeException e) {
      runner.close();
      throw e;
    }
  }

  @Override
  public double timeLimit() {
    return timeLimit;
  }

  @Override
  public boolean hasDefaultTime() {
    return hasDefaultTime;
  }

  abstract ProcessBuilder process();

  @Override
  public Outcome run(byte[] input) throws IOException {
    Outcome outcome = runner.run(process(), input, timeLimit);
    if (!hasStarted && outcome.status != 0) {
      requireStarted(outcome);
    }
    hasStarted = true;
    return outcome;
  }

  /** Throws if the first run failed before the user's code began, which is no verdict on it. */
  void requireStarted(Outcome failed) throws IOException {}

  /** On a pipe that stays open and empty, a program that reads will wait. */
  @Override
  public boolean mayReadInput(Outcome usual) throws IOException {
    Outcome unfed = runner.run(process(), null, Math.min(timeLimit, 0.5 + 4 * usual.seconds));
    // A read that does not wait shows as another result. But after a failed fopen, any can come.
    boolean differs = unfed.status != usual.status || !unfed.out.equals(usual.out);
    return isWaiting(unfed) || differs && !callsFopen();
  }

  /** Returns whether the source opens a file in C's way, which fails silently. */
  boolean callsFopen() {
    return false;
  }

  boolean isWaiting(Outcome onAnEmptyPipe) {
    return onAnEmptyPipe.status == Outcome.TIMED_OUT;
  }

  @Override
  public boolean missesAFile(Outcome crash) {
    return crash.err.isEmpty() ? callsFopen() : shows(crash, it -> it.missingFile);
  }

  @Override
  public String causeOfCrash(Outcome outcome) {
    if (shows(outcome, it -> it.outOfMemory)) {
      return "out of memory" + heapLimit();
    } else if (shows(outcome, it -> it.outOfStack)) {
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

  private boolean shows(Outcome outcome, Function<Language.Traits, String> sign) {
    return possibleLanguages()
        .anyMatch(it -> Pattern.compile(sign.apply(it.traits)).matcher(outcome.err).find());
  }

  Stream<Language> possibleLanguages() {
    return Stream.of(Language.values());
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
