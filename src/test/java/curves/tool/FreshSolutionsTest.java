package curves.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Fault;
import curves.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Check on whole programs in five languages. It takes minutes, so CI runs it. */
@Tag("slow")
class FreshSolutionsTest {
  @TempDir Path folder;

  @ParameterizedTest(name = "{0}")
  @MethodSource("curves.testing.Fault#all")
  void checkSays(Fault fault) throws IOException {
    Path file = Files.write(folder.resolve(fault.file), fault.source.getBytes(UTF_8));
    Run run =
        CliTest.cli("", "check", fault.problem.id, "--timeout", "10", file.toString())
            .assumeToolFound();
    String[] report = run.out.split("\n");
    boolean right = fault.finding.equals("RIGHT");

    assertThat(run.status).as("%s%n%s%s", fault, report[0], run.err).isEqualTo(right ? 0 : 1);
    assertThat(report.length).as("%s", fault).isLessThanOrEqualTo(60);
    if (right) {
      assertThat(report).as("%s", fault).hasSize(2);
    } else if (fault.isListed()) {
      assertThat(report)
          .as("%s", fault)
          .filteredOn(it -> it.startsWith("Likely cause: "))
          .singleElement()
          .asString()
          .contains(fault.finding);
    } else {
      assertThat(run.out).as("%s", fault).doesNotContain("Likely cause:");
    }
  }
}
