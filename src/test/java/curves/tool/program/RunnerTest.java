package curves.tool.program;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import curves.tool.problem.Curve;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnJre;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The time limit here only turns a hang into a failure. */
@Timeout(Run.HANG_SECONDS)
@Tag("slow")
class RunnerTest {
  @TempDir Path folder;

  private static Outcome run(double timeout, String how, Object detail) throws IOException {
    try (Runner runner = new Runner()) {
      return runner.run(
          new ProcessBuilder(Misbehaving.command(how, detail)), new byte[1 << 17], timeout);
    }
  }

  private static void awaitStart(Path lock) throws Exception {
    while (Files.size(lock) == 0) {
      Thread.sleep(10);
    }
  }

  private static void assertEnded(Path lock) throws IOException {
    try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.WRITE)) {
      assertThat(channel.lock().isValid()).isTrue();
    }
  }

  @Test
  void crashKeepsItsStatusAndStderrAndArgumentsPassThroughNoShell() throws IOException {
    Outcome outcome = run(Run.HANG_SECONDS, "crash", "$HOME; `a` | b");
    assertThat(outcome.status).isEqualTo(3);
    assertThat(outcome.err).isEqualTo("$HOME; `a` | b");
  }

  /** In a JVM of its own, because Java cannot change its own environment. */
  @Test
  void usersSettingsForNodeAndPythonDoNotReachAProgram() throws Exception {
    ProcessBuilder check =
        Run.builder("-cp", Run.CLASSES, Misbehaving.class.getName(), "environment");
    String[] settings = {"NODE_OPTIONS", "NODE_PATH", "PYTHONPATH", "PYTHONOPTIMIZE"};
    for (String name : settings) {
      check.environment().put(name, "1");
    }
    check.environment().put("PYTHONHOME", "1");
    assertThat(Run.await(check).out).contains("PYTHONHOME").doesNotContain(settings);
  }

  @Test
  void floodOnStdoutIsStoppedAtOnce() throws IOException {
    Outcome outcome = run(600, "flood", "out");
    assertThat(outcome.status).isEqualTo(Outcome.FLOODED);
    assertThat(outcome.out.length()).isLessThanOrEqualTo(2 << 20);
  }

  @Test
  void longStderrIsAllowedAndOnlyItsEndsAreKept() throws IOException {
    Outcome outcome = run(Run.HANG_SECONDS, "chatter", "");
    assertThat(outcome.status).isZero();
    assertThat(outcome.err.length()).as("characters kept of 4 MB").isLessThan(40_000);
    assertThat(outcome.err.replace("\0", "")).startsWith("first").endsWith("last");
  }

  @Test
  void floodOnStderrTimesOutInBoundedMemory() throws Exception {
    List<String> args = new ArrayList<>(Arrays.asList("-Xmx24m", "curves.tool.Cli", "check"));
    args.addAll(
        Arrays.asList("boj-15685", "--cases", Curve.DRAGON.caseFile("last-corner.in"), "--"));
    args.addAll(Misbehaving.command("flood", "err"));
    Run check = Run.jvm(new byte[0], args.toArray(new String[0]));
    assertThat(check.out).as(check.err).contains("\nTLE ");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no /dev/stdout")
  void openingStdoutAgainLosesNothing() throws IOException {
    assertThat(run(Run.HANG_SECONDS, "reopen", "a,b").out).isEqualTo("ab");
  }

  @Test
  void hangTimesOutAndIsNotLeftRunning() throws IOException {
    Path lock = Files.createFile(folder.resolve("lock"));
    // A program that is stopped before it has the lock proves nothing, so it gets more time.
    for (double seconds = 0.25; Files.size(lock) == 0; seconds *= 2) {
      assertThat(run(seconds, "hang", lock).status).isEqualTo(Outcome.TIMED_OUT);
    }
    assertEnded(lock);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs a shell")
  void printingProgramThatWeCannotReachEndsWithItsPipe() throws IOException {
    Path lock = Files.createFile(folder.resolve("lock"));
    String escape = "(\"$@\" &); until [ -s \"$0\" ]; do sleep 0.05; done";
    List<String> words = new ArrayList<>(Arrays.asList("sh", "-c", escape, lock.toString()));
    words.addAll(Misbehaving.command("babble", lock));
    try (Runner runner = new Runner()) {
      assertThat(runner.run(new ProcessBuilder(words), new byte[0], Run.HANG_SECONDS).status)
          .isZero();
      assertEnded(lock);
    }
  }

  @Test
  @DisabledOnJre(value = JRE.JAVA_8, disabledReason = "JDK 8 cannot reach children")
  void childThatWasSeenIsKilledAfterItsParentHasEnded() throws Exception {
    Path lock = Files.createFile(folder.resolve("lock"));
    ProcessTree tree =
        new ProcessTree(new ProcessBuilder(Misbehaving.command("abandon", lock)).start());
    awaitStart(lock);
    tree.watch();
    tree.root.destroyForcibly().waitFor();
    tree.kill();
    assertEnded(lock);
  }

  @Test
  @DisabledOnJre(value = JRE.JAVA_8, disabledReason = "JDK 8 cannot reach children")
  void checkKillsAChildThatOutlivesItsParent() throws Exception {
    Path lock = Files.createFile(folder.resolve("lock"));
    List<String> args = new ArrayList<>(Arrays.asList("curves.tool.Cli", "check", "boj-5405"));
    args.addAll(Arrays.asList("--runs", "1", "--timeout", "600", "--"));
    args.addAll(Misbehaving.command("abandon", lock));
    args.add("3000");
    assertThat(Run.jvm(new byte[0], args.toArray(new String[0])).out).startsWith("No difference");
    assertEnded(lock);
  }

  /** Stands for a test that waits for a JVM with these arguments. */
  static final class WaitingTest {
    private WaitingTest() {}

    public static void main(String[] args) throws Exception {
      Run.jvm(new byte[0], args);
    }
  }

  @ParameterizedTest(name = "a test that runs check is stopped, and not check itself: {0}")
  @ValueSource(booleans = {false, true})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "destroy() runs no shutdown hook there")
  void interruptLeavesNoProcessAndNoFolder(boolean isUnderATest) throws Exception {
    Path lock = Files.createFile(folder.resolve("lock"));
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    List<String> args = new ArrayList<>();
    if (isUnderATest) {
      String classPath = System.getProperty("java.class.path");
      args.addAll(Arrays.asList("-cp", classPath, WaitingTest.class.getName()));
    }
    args.addAll(Arrays.asList("-Djava.io.tmpdir=" + temporary, "curves.tool.Cli", "check"));
    args.addAll(Arrays.asList("boj-5405", "--timeout", "600", "--"));
    args.addAll(Misbehaving.command("hang", lock));
    Process check = Run.start(args.toArray(new String[0]));
    awaitStart(lock);
    assertThat(temporary).isNotEmptyDirectory();
    check.destroy();
    check.waitFor();
    assertThat(temporary).isEmptyDirectory();
    assertEnded(lock);
  }
}
