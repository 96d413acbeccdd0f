package curves.tool.program;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnJre;
import org.junit.jupiter.api.condition.JRE;

class ProcessTreeTest {
  private static Process endedAfterPrinting(String text) throws Exception {
    Process process =
        Run.start("-cp", "target/test-classes", Misbehaving.class.getName(), "crash", text);
    process.waitFor();
    return process;
  }

  /** Nothing reads before the kill, which in a real run happens only now and then. */
  @Test
  void killKeepsTheUnreadOutputOfAProcessThatHasEnded() throws Exception {
    Process process = endedAfterPrinting("42");
    new ProcessTree(process).kill();
    assertThat(new Capture(process.getErrorStream(), 100).take()).isEqualTo("42");
  }

  @Test
  @DisabledOnJre(value = JRE.JAVA_8, disabledReason = "JDK 8 cannot reach children")
  void processIsStillKilledIfALookAtItsChildrenFails() throws Exception {
    List<String> calls = new ArrayList<>();
    InvocationHandler asOnAMac =
        (handle, method, arguments) -> {
          calls.add(method.getName());
          switch (method.getName()) {
            case "descendants":
              throw new RuntimeException("Cannot allocate memory");
            case "hashCode":
              return 1;
            default:
              return true;
          }
        };
    Class<?>[] type = {Class.forName("java.lang.ProcessHandle")};
    Object handle = Proxy.newProxyInstance(getClass().getClassLoader(), type, asOnAMac);
    new ProcessTree(endedAfterPrinting("x"), handle).kill();
    assertThat(calls).contains("descendants", "destroyForcibly");
  }
}
