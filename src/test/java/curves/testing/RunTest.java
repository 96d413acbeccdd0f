package curves.testing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class RunTest {
  /** Stands for the tests as an IDE runs them: without Surefire, so with the whole environment. */
  static final class InAnIde {
    private InAnIde() {}

    public static void main(String[] args) throws Exception {
      Run run = Run.jvm("1\n1 1 2\n".getBytes(), "curves.hilbert.Main");
      System.out.print(run.err + run.out);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"})
  void javaOptionsOfTheUserDoNotReachANewJvm(String variable) throws Exception {
    String classPath = System.getProperty("java.class.path");
    ProcessBuilder tests = Run.builder("-cp", classPath, InAnIde.class.getName());
    tests.environment().put(variable, "-Dmine=1");
    assertThat(Run.await(tests).out).isEqualTo("#1 10\n");
  }
}
