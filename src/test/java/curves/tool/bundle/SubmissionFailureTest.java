package curves.tool.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When a submission fails, and where the user is sent. In the tables, ~ is a line end. */
class SubmissionFailureTest {
  @TempDir Path folder;

  private Submission submission(String text) throws IOException {
    Path file = Bundler.file(Problem.SWEA_11737, folder);
    Files.createDirectories(file.getParent());
    Files.write(file, text.replace('~', '\n').getBytes(UTF_8));
    return new Submission(Problem.SWEA_11737, folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import java.io.FileInputStream;",
        "// System.setIn(new FileInputStream(\"res/input.txt\"));",
        "/*~System.exit(0);~*/",
        "boolean exit = false;",
        "throw new RuntimeException();",
        "throw new RuntimeException(\"no System.exit(1), and no new File(name)\");",
        "new FileOutputStream(FileDescriptor.out);"
      })
  void whatSweaIsNotKnownToRefuseBreaksOnlyOurStandards(String text) throws IOException {
    Submission submission = submission(text);
    submission.assertObeysTheJudgesRules();
    assertThatThrownBy(submission::assertMeetsOurStandards).hasMessageContaining("may refuse");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.exit(0);",
        "import static java.lang.System.exit;",
        "String url = \"//\"; /* done */ System . exit(0);",
        "System.setIn(new FileInputStream(\"res/input.txt\"));",
        "new Scanner(new java.io.File(name));",
        "new BufferedReader(new FileReader(\"/dev/stdin\"));",
        "new PrintWriter(\"output.txt\");",
        "Files.readAllLines(Paths.get(name));"
      })
  void exitAndOpeningAFileAreRefusedAtTheirLine(String line) throws IOException {
    assertThatThrownBy(submission("/*~*/~" + line + "~int below;")::assertObeysTheJudgesRules)
        .hasMessageContainingAll(line, "SWEA refuses")
        .hasMessageNotContaining("below");
  }

  @ParameterizedTest
  @CsvSource({
    "2, ShortHilbert.java:4",
    "3, ShortHilbert.java:5",
    "4, ShortHilbert.java:7",
    "6, at: int helper = 1 / 0;"
  })
  void lineOfATraceIsFoundInTheUsersFile(int line, String place) throws IOException {
    String own = "package p;~~class ShortHilbert {~ x++;~ ShortHilbert.go();~ label();~ x++;~}";
    String bundled = "public class Solution {~ x++;~ Solution.go();~ x++;~}~ int helper = 1 / 0;";
    assertThat(submission(bundled).placeIn(own.replace('~', '\n'), "Solution.java:" + line))
        .isEqualTo(place);
  }
}
