package curves.tool.program;

import curves.tool.problem.Problem;
import curves.tool.text.Printable;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A source file, built once and run as its judge would run it. */
abstract class SourceProgram extends Program {
  /** How much of a compiler's complaints is shown. */
  private static final int COMPILER_LINES = 40;

  static final int BUILD_SECONDS = 120;

  interface Builder {
    SourceProgram of(Runner runner, Problem problem, Source source, double seconds);
  }

  final Problem problem;
  final Source source;
  final Language.Traits traits;
  final SourceNotes notes;

  /** What compilers and stack traces call the source. */
  final String copy;

  /** What build() has made. */
  List<String> command;

  SourceProgram(Runner runner, Problem problem, Source source, double seconds) {
    super(runner, seconds, source.language.traits.seconds.applyAsInt(problem.rules));
    this.problem = problem;
    this.source = source;
    traits = source.language.traits;
    notes = new SourceNotes(problem, source);
    copy = "solution" + source.language;
  }

  /** Sets the command, or throws. The compiler's complaints go to err. */
  abstract void build(PrintStream err) throws IOException;

  IOException doesNotCompile(String complaints, String remark, PrintStream err) {
    err.print(Printable.excerpt(complaints, COMPILER_LINES, 0));
    return new IOException(source.file + " does not compile" + remark);
  }

  Outcome runTool(List<String> words) throws IOException {
    return runner.run(runner.isolated(words), new byte[0], BUILD_SECONDS);
  }

  @Override
  ProcessBuilder process() {
    return runner.isolated(command);
  }

  /** A copy that opens the input's file never waits. Only another, missing file tells on it. */
  @Override
  boolean isWaiting(Outcome outcome) {
    boolean missesAnother = !outcome.err.isEmpty() && missesAFile(outcome);
    return super.isWaiting(outcome) || source.readsInputFromAFile() && !missesAnother;
  }

  @Override
  public Outcome run(byte[] input) throws IOException {
    Outcome outcome = super.run(input);
    return new Outcome(outcome.status, outcome.out, underUsersName(outcome.err), outcome.seconds);
  }

  String underUsersName(String messages) {
    String folder = Pattern.quote(runner.folder + File.separator);
    return messages.replaceAll(
        "(" + folder + "|(?<![\\w-]))" + Pattern.quote(copy),
        Matcher.quoteReplacement(source.file.getFileName().toString()));
  }

  @Override
  Stream<Language> possibleLanguages() {
    return Stream.of(source.language);
  }

  @Override
  public List<String> notes() {
    return notes.lines;
  }

  @Override
  public String redirect() {
    // These never wait on an empty pipe, so no run can show that standard input is unread.
    boolean peeks = source.find("\\.(ready|available)\\(") > 0;
    return peeks ? null : notes.redirect();
  }

  @Override
  boolean callsFopen() {
    return source.find("\\bf(re)?open\\s*+\\(") > 0;
  }
}
