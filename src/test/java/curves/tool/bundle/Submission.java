package curves.tool.bundle;

import static curves.testing.Sources.assertNoLineHas;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Golden;
import curves.testing.InProcess;
import curves.testing.Run;
import curves.testing.Sources;
import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.SourceVersion;

/** A bundled file, treated as its judge would treat it. */
final class Submission {
  static final int JDK = SourceVersion.latest().ordinal();

  final Path source;
  final String text;
  private final Problem problem;

  Submission(Problem problem, Path folder) throws IOException {
    this.problem = problem;
    source = folder.resolve(problem.id).resolve(problem.className + ".java");
    text = Sources.read(source);
  }

  void compileAloneFor(String release) {
    compileAlone(JDK == 8 ? "-source" : "--release", release);
  }

  /** With no options it is for this JDK, as a judge compiles for its own. */
  void compileAlone(String... options) {
    List<String> javac = new ArrayList<>(Arrays.asList(options));
    javac.add("-proc:none");
    javac.addAll(Arrays.asList("-encoding", "US-ASCII", "-cp", source.getParent().toString()));
    javac.addAll(Arrays.asList("-Xlint:all,-options", source.toString()));
    Run.javac(javac.toArray(new String[0])).assertPrinted("");
  }

  Run judge(byte[] input) throws Exception {
    String classes = source.getParent().toString();
    return Run.jvm(input, "-Xss256k", "-Xmx128m", "-cp", classes, problem.className);
  }

  Run inProcess(byte[] input) throws IOException {
    return InProcess.main(source.getParent(), problem.className, input);
  }

  /** Returns what the judge expects for a golden case. */
  String expected(Golden golden) {
    return problem.id.equals("swea-11737") ? golden.numberedAnswers() : golden.answers;
  }

  /** The last official sample, which is the largest. */
  Golden sample() throws IOException {
    List<String> names = problem.samples();
    return new Golden(Paths.get("testdata", problem.solver), names.get(names.size() - 1));
  }

  void assertObeysTheJudgesRules() {
    assertNoLineHas(text, "[^ -~]", "A submission must be printable ASCII");
    assertNoLineHas(
        text,
        "(?i:package|exit|runtime|file|reflect|thread|process)|forName|getClass|\\.class|ClassLoader",
        "SWEA may refuse a word in this line, even in a comment");
    String code = Sources.withoutComments(text);
    assertNoLineHas(code, "Scanner|regex|String\\.format|->|::|\\.stream", "This is slow to start");
    assertNoLineHas(code, problem.isDragon() ? "Hilbert" : "Dragon", "This is the other solver");
    assertThat(text.split("\n")[0]).contains(problem.judge);
    assertThat(text.split("\n\n")[0]).as("the header warns of lost edits").contains("bundle");
    assertThat(Arrays.stream(code.split("\n")).filter(it -> it.contains(" class ")).findFirst())
        .contains("public final class " + problem.className + " {");
  }
}
