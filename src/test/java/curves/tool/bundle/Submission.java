package curves.tool.bundle;

import static curves.testing.ShortClassFailure.USE_CHECK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import curves.testing.Golden;
import curves.testing.InProcess;
import curves.testing.Judge;
import curves.testing.Run;
import curves.testing.ShortClassFailure;
import curves.testing.Sources;
import curves.tool.problem.Curve;
import curves.tool.problem.Problem;
import curves.tool.problem.Rules.Habit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** A bundled file, treated as its judge would treat it. */
final class Submission {
  static final int JDK = SourceVersion.latest().ordinal();

  private static final String SYSTEM_WORDS =
      "(?i:package|exit|runtime|file|reflect|thread|process)|forName|getClass|\\.class|ClassLoader";

  private static final String EXIT = "\\bSystem\\s*(\\.|::)\\s*exit\\b";
  private static final String OPENS_A_FILE =
      "\\bnew\\s+(java\\.io\\.)?(File(InputStream|OutputStream|Reader|Writer)?|RandomAccessFile)"
          + "(?=\\s*\\((?!\\s*(java\\.io\\.)?FileDescriptor))"
          + "|\\bnew\\s+(java\\.io\\.)?Print(Stream|Writer)(?=\\s*\\(\\s*\")"
          + "|\\b(Paths\\.get|Path\\.of)\\b";

  final Path source;
  final String text;
  private final Problem problem;

  Submission(Problem problem, Path folder) throws IOException {
    this.problem = problem;
    source = folder.resolve(problem.id).resolve(problem.className + ".java");
    text = Sources.read(source);
  }

  /** A warning fails here too. */
  void compileAloneFor(String release) throws IOException {
    compileAlone("-Xlint:all,-options", "-Werror", JDK == 8 ? "-source" : "--release", release);
  }

  /** With no options it is for this JDK, as a judge compiles for its own. */
  void compileAlone(String... options) throws IOException {
    List<String> javac = new ArrayList<>(Arrays.asList(options));
    javac.add("-proc:none");
    javac.addAll(Arrays.asList("-encoding", "US-ASCII", "-cp", source.getParent().toString()));
    javac.add(source.toString());
    Run run = Run.javac(javac.toArray(new String[0]));
    Matcher complaint = Pattern.compile("\\.java:\\d+: (.*)\\R(.*)").matcher(run.err);
    if (run.status != 0 && complaint.find()) {
      String says = "When the submission is compiled alone, javac says \"" + complaint.group(1);
      blame(complaint.group(2), says + "\". Change this line");
    }
    assertThat(run.status).as(run.err).isZero();
  }

  /** A real JVM, with less stack and heap than any judge gives. */
  Run inLittleMemory(byte[] input) throws Exception {
    String classes = source.getParent().toString();
    return Run.jvm(input, "-Xss256k", "-Xmx128m", "-cp", classes, problem.className);
  }

  /** For a short submission. */
  Judge judge() throws IOException {
    String shortClass = Sources.read(Paths.get(ShortClassFailure.fileOf(problem.curve)));
    return new Judge(
        problem, source.getParent(), problem.className, place -> placeIn(shortClass, place));
  }

  /** Turns "Main.java:27" into "ShortDragon.java:30", if that line comes from the short class. */
  String placeIn(String shortClass, String place) {
    String name = problem.curve.shortSubmission;
    int number = Integer.parseInt(place.substring(place.indexOf(':') + 1));
    List<String> above = linesOf(text).subList(0, number);
    String line = above.get(number - 1);
    // Equal lines keep their order, so the second of them here is the second there.
    int equalLines = Collections.frequency(above, line);
    List<String> own = linesOf(Bundler.ascii(shortClass));
    for (int i = 0; i < own.size(); i++) {
      if (own.get(i).equals(line) && --equalLines == 0) {
        return name + ".java:" + (i + 1);
      }
    }
    return "at: " + text.split("\n")[number - 1].trim();
  }

  /** Without the class's name, which the bundler changes. */
  private List<String> linesOf(String java) {
    String names = "\\b(" + problem.className + "|" + problem.curve.shortSubmission + ")\\b";
    return Arrays.asList(java.replaceAll(names, "").split("\n"));
  }

  Run inProcess(byte[] input) throws IOException {
    return InProcess.main(source.getParent(), problem.className, input);
  }

  /** Returns what the judge expects for a golden case. */
  String expected(Golden golden) {
    return problem.id.equals("swea-11737") ? golden.numberedAnswers : golden.answers;
  }

  /** The last official sample, which is the largest. */
  Golden sample() throws IOException {
    List<String> names = problem.curve.samples;
    return Golden.ofTheJar(problem.curve, names.get(names.size() - 1));
  }

  byte[] sampleAndOneMoreRow() throws IOException {
    String row = problem.curve == Curve.DRAGON ? "90 5 0 2\n" : "1 1 2\n";
    return (Judge.input(problem, sample()) + row).getBytes(UTF_8);
  }

  void assertObeysTheJudgesRules() throws IOException {
    refuse(text, "[^ -~\t]", "A submission must be printable ASCII. Remove \"%s\"");
    if (problem.rules.has(Habit.REFUSES_SYSTEM_CALLS)) {
      refuseInCode(EXIT, "SWEA refuses System.exit. Return from main instead");
      refuseInCode(OPENS_A_FILE, "SWEA refuses to open a file. Use only System.in and System.out");
      assertThat(text.length()).as("bytes in the file for SWEA").isLessThan(100_000);
    }
  }

  void assertMeetsOurStandards() throws IOException {
    refuse(text, SYSTEM_WORDS, "Some judges may refuse \"%s\". Use another word");
    String code = Sources.withoutComments(text);
    refuse(
        code,
        "Scanner|regex|String\\.format|->|::|\\.stream",
        "\"%s\" is slow to start. Write this line without it");
    refuse(
        code,
        problem.curve == Curve.DRAGON ? "Hilbert" : "Dragon",
        "%s is the other solver. Do not use it");
    assertThat(text.split("\n")[0]).contains(problem.judge);
    String first =
        Arrays.stream(code.split("\n")).filter(it -> it.contains(" class ")).findFirst().get();
    if (!first.matches("public class " + problem.className + "\\b.*")) {
      blame(first, "\"java FILE\" starts the first class. Move this one below the class with main");
    }
  }

  /** Comments and strings do not count. */
  private void refuseInCode(String regex, String remedy) throws IOException {
    Matcher found = Pattern.compile(regex).matcher(SolverSource.code(text));
    if (found.find()) {
      int lineStart = text.lastIndexOf('\n', found.start()) + 1;
      blame(text.substring(lineStart).split("\n", 2)[0], remedy);
    }
  }

  private static void refuse(String text, String regex, String remedy) throws IOException {
    Pattern forbidden = Pattern.compile(regex);
    for (String line : text.split("\n")) {
      Matcher found = forbidden.matcher(line);
      if (found.find()) {
        blame(line, String.format(remedy, found.group()));
      }
    }
  }

  /** Names the source that a line of the submission comes from, as that is what the user edits. */
  static void blame(String line, String remedy) throws IOException {
    List<Path> sources = new ArrayList<>();
    for (Path file : solverSources()) {
      String source = Bundler.ascii(Sources.read(file));
      if (source.contains(line.trim()) || Sources.withoutComments(source).contains(line.trim())) {
        sources.add(file);
      }
    }
    Object where = sources.isEmpty() ? "the submission" : sources;
    boolean isShort = sources.stream().anyMatch(file -> file.getParent().endsWith("exam"));
    fail("In %s:%n%s%n%s.%s", where, line, remedy, isShort ? "\n" + USE_CHECK : "");
  }

  private static List<Path> solverSources() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String folder : new String[] {"hilbert", "dragon", "exam", "io"}) {
      try (Stream<Path> inFolder = Files.list(Paths.get("src/main/java/curves", folder))) {
        inFolder.filter(Files::isRegularFile).forEach(files::add);
      }
    }
    return files;
  }
}
