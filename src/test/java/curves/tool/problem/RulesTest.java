package curves.tool.problem;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RulesTest {
  /** HotSpot warns wherever the system has no large pages, which is nearly everywhere. */
  @Test
  @Tag("slow")
  void jvmWithTheJudgesOptionsPrintsNoWarningOnStdout() throws Exception {
    ProcessBuilder java = new ProcessBuilder(Run.JAVA, "-XX:+UseLargePages", "-version");
    java.command().addAll(1, Problem.BOJ_5405.rules.javaOptions());
    Run run = Run.await(java);
    assertThat(run.out).isEmpty();
    assertThat(run.status).as(run.err).isZero();
  }

  @Test
  void openJ9GetsNoFlagThatItWouldAnswer() {
    assertThat(Rules.withoutJvmWarnings("Eclipse OpenJ9 VM")).isEmpty();
  }
}
