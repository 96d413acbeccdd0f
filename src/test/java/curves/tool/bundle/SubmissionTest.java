package curves.tool.bundle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import curves.testing.Golden;
import curves.testing.Run;
import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.SourceVersion;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Treats each submission as a judge would. */
class SubmissionTest {
  private static final int JDK = SourceVersion.latest().ordinal();

  @TempDir static Path folder;

  @BeforeAll
  static void compileEachAlone() throws IOException {
    for (Problem problem : Problem.values()) {
      Bundler.write(problem, folder);
      String empty = Files.createDirectories(folder.resolve("empty")).toString();
      List<String> javac = new ArrayList<>();
      javac.addAll(Arrays.asList(JDK == 8 ? "-source" : "--release", "8", "-encoding", "US-ASCII"));
      javac.addAll(Arrays.asList("-cp", empty, "-Xlint:all,-options", source(problem).toString()));
      String[] arguments = javac.toArray(new String[0]);
      Run.of((out, err) -> ToolProvider.getSystemJavaCompiler().run(null, out, err, arguments))
          .assertPrinted("");
    }
  }

  private static Path source(Problem problem) {
    return folder.resolve(problem.id).resolve(problem.className + ".java");
  }

  private static Run judge(Problem problem, byte[] input) throws Exception {
    String classes = source(problem).getParent().toString();
    return Run.jvm(input, "-Xss256k", "-Xmx16m", "-cp", classes, problem.className);
  }

  @ParameterizedTest
  @EnumSource
  void obeysTheJudgesRules(Problem problem) throws IOException {
    String text = new String(Files.readAllBytes(source(problem)), ISO_8859_1);
    assertThat(text).matches("[ -~\n]*").hasSizeLessThan(24_000);
    assertThat(text).doesNotContainPattern("(?i)package|exit|runtime|file|reflect|thread|process");
    assertThat(text).doesNotContainPattern("forName|getClass|\\.class|ClassLoader");
    assertThat(text).doesNotContainPattern("Scanner|regex|String\\.format|->|::|\\.stream");
    assertThat(text.split("\n")[0]).contains(problem.judge);
    assertThat(text.substring(text.indexOf("final class")))
        .startsWith("final class " + problem.className + " {");
    assertThat(text).doesNotContain(problem.isDragon() ? "Hilbert" : "Dragon");
    assertThat(text).contains("/** Reads from a stream");
  }

  @ParameterizedTest
  @EnumSource
  void answersEveryGoldenCase(Problem problem) throws Exception {
    boolean numbered = problem.id.equals("swea-11737");
    for (Golden golden : Golden.of(problem.solver)) {
      judge(problem, golden.input)
          .assertPrinted(numbered ? golden.numberedAnswers() : golden.answers);
    }
  }

  @ParameterizedTest
  @EnumSource
  void refusesBadInputInOneLine(Problem problem) throws Exception {
    assertThat(judge(problem, "1\n1.5\n".getBytes()).assertOneLine(1))
        .matches("line 2: .*, found \"1.5\"");
  }

  /** Judges compile for their own JDK, where one "+" on strings adds a third to start-up. */
  @ParameterizedTest
  @EnumSource(names = {"SWEA_11737", "BOJ_15685"})
  void cleanRunLoadsNoMachineryForStringsOrErrors(Problem problem, @TempDir Path classes)
      throws Exception {
    String[] arguments = {"-d", classes.toString(), source(problem).toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    byte[] input = (problem.isDragon() ? "1\n5 5 0 2\n" : "1\n1 1 2\n").getBytes();
    Run run = Run.jvm(input, "-verbose:class", "-cp", classes.toString(), problem.className);
    assertThat(run.out).contains("TokenReader").doesNotContain("LambdaForm$MH/", "InputException");
  }

  @Test
  void runsStraightFromSource() throws Exception {
    assumeTrue(JDK >= 11);
    Run run = Run.jvm("2\n1 1 2\n0".getBytes(), source(Problem.BOJ_5405).toString());
    assertThat(run.out).isEqualTo("10\n");
    assertThat(run.assertOneLine(1)).startsWith("line 3: ");
  }
}
