package curves.tool.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import curves.tool.problem.Problem;
import curves.tool.problem.Rules;
import curves.tool.problem.Rules.Habit;
import curves.tool.text.Printable;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A source file, built once and run as its judge would run it. */
final class SourceProgram extends Program {
  private static final int DEFAULT_HEAP_MEGABYTES = 512;
  private static final int BUILD_SECONDS = 120;

  private final Rules rules;
  private final Source source;
  private final SourceNotes notes;
  private final boolean isJava;

  /** What compilers and stack traces call the source. */
  private final String copy;

  private final List<String> command;

  SourceProgram(Runner runner, Problem problem, Source source, double seconds, PrintStream err)
      throws IOException {
    super(runner, seconds, source.language.seconds.applyAsInt(problem.rules));
    this.source = source;
    rules = problem.rules;
    notes = new SourceNotes(problem, source);
    isJava = source.language == Language.JAVA;
    copy = isJava ? JavaBuild.FILE_NAME : "solution" + source.language.endings.get(0);
    command = isJava ? buildJava(problem, err) : buildWithTool(err);
  }

  private List<String> buildJava(Problem problem, PrintStream err) throws IOException {
    try {
      new JavaBuild(source, runner.folder).compile(problem, notes, err);
    } catch (NoClassDefFoundError runtimeWithoutJavaxTools) {
      throw new IOException(JavaBuild.NO_COMPILER);
    }
    String main = MainClass.find(source, runner.folder, problem.className, notes);
    List<String> java = new ArrayList<>();
    java.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
    java.add("-Xmx" + heapMegabytes() + "m");
    if (rules.stackMegabytes > 0) {
      java.add("-Xss" + rules.stackMegabytes + "m");
    }
    // A small young generation leaves nearly the whole heap to one large array, on any machine.
    java.addAll(Arrays.asList("-XX:+UseSerialGC", "-Xmn16m"));
    // Searching a large stack for reserved frames would turn endless recursion into a timeout.
    java.addAll(Arrays.asList("-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"));
    java.add("-XX:MaxJavaStackTraceDepth=10"); // keeps a stack trace short enough to show whole
    java.add("-XX:-UsePerfData"); // a killed JVM would leave that file behind
    java.addAll(macros());
    java.add("-version");
    if (runTool(java).status != 0) {
      throw new IOException(
          "this Java cannot start with the judge's memory; give a command after --");
    }
    java.remove("-version");
    java.addAll(Arrays.asList("-cp", ".", main));
    return java;
  }

  private List<String> buildWithTool(PrintStream err) throws IOException {
    String tool = findTool();
    Files.write(runner.folder.resolve(copy), source.portable().getBytes(UTF_8));
    Outcome build = runTool(fillIn(source.language.build, tool));
    if (build.status != 0) {
      err.print(Printable.excerpt(underUsersName(build.out + build.err), COMPILER_LINES, 0));
      throw new IOException(source.file + " does not compile");
    }
    return fillIn(source.language.run, tool);
  }

  /** Being on the PATH is not enough: on Windows, "python3" is often a stub that only fails. */
  private String findTool() throws IOException {
    for (String tool : source.language.tools) {
      List<String> probe = new ArrayList<>(source.language.probe);
      probe.add(0, tool);
      try {
        Outcome outcome = runTool(probe);
        if (outcome.status == 0) {
          // An interpreter tells its own path, which spares each run a version manager's start-up.
          return new File(outcome.out.trim()).isFile() ? outcome.out.trim() : tool;
        }
      } catch (IOException notInstalled) {
        continue;
      }
    }
    String tools = String.join(" or ", source.language.tools);
    throw new IOException("cannot run " + source.file + ": no working " + tools + " on the PATH");
  }

  private List<String> fillIn(List<String> template, String tool) {
    List<String> words = new ArrayList<>();
    for (String word : template) {
      if (word.equals("MACROS")) {
        words.addAll(macros());
      } else if (word.equals("BINARY")) {
        // Windows needs the ending, and no other system minds it.
        words.add(runner.folder.resolve("solution.exe").toString());
      } else {
        words.add(word.replace("SOURCE", copy).replace("TOOL", tool));
      }
    }
    return words;
  }

  private List<String> macros() {
    return rules.has(Habit.DEFINES_MACROS)
        ? Arrays.asList("-DONLINE_JUDGE=1", "-DBOJ=1")
        : Arrays.asList();
  }

  private Outcome runTool(List<String> words) throws IOException {
    return runner.run(runner.isolated(words), new byte[0], BUILD_SECONDS);
  }

  @Override
  public Outcome run(byte[] input) throws IOException {
    Outcome outcome = runner.run(runner.isolated(command), input, timeLimit());
    return new Outcome(outcome.status, outcome.out, underUsersName(outcome.err), outcome.seconds);
  }

  private String underUsersName(String messages) {
    String folder = Pattern.quote(runner.folder + File.separator);
    return messages.replaceAll(
        "(" + folder + "|\\b)" + Pattern.quote(copy),
        Matcher.quoteReplacement(source.file.getFileName().toString()));
  }

  private int heapMegabytes() {
    return rules.heapMegabytes > 0 ? rules.heapMegabytes : DEFAULT_HEAP_MEGABYTES;
  }

  @Override
  String heapLimit() {
    return isJava ? " (the limit is " + heapMegabytes() + " MB)" : "";
  }

  @Override
  String stackLimit() {
    return isJava && rules.stackMegabytes > 0
        ? " (the limit is " + rules.stackMegabytes + " MB)"
        : "";
  }

  @Override
  public List<String> notes() {
    return notes.lines;
  }

  @Override
  public String redirect() {
    return notes.redirect();
  }

  @Override
  public boolean callsFopen() {
    return source.find("\\bf(re)?open\\s*\\(") > 0;
  }
}
