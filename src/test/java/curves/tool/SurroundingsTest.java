package curves.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The user's computer, and the way in which we build and run, are never held against a program. */
@Tag("slow")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the stand-ins are shell scripts")
class SurroundingsTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.write(folder.resolve(name), text.getBytes(UTF_8));
  }

  /** Checks on the first sample, whose answer is 4, with the folder first on the PATH. */
  private ProcessBuilder check(String property, Path source) {
    ProcessBuilder check =
        Run.builder(
            "-Djava.io.tmpdir=" + folder,
            property,
            "curves.tool.Cli",
            "check",
            "boj-15685",
            "--runs=1",
            "--timeout=600",
            source.toString());
    check.environment().merge("PATH", "" + folder, (old, ours) -> ours + File.pathSeparator + old);
    return check;
  }

  private Run checkWithCompiler(String script) throws Exception {
    String start = "#!/bin/sh\n[ $1 = --version ] && exit\nfor out; do :; done\n";
    assertThat(write("gcc", start + script).toFile().setExecutable(true)).isTrue();
    return Run.await(check("-Xmx64m", write("a.c", "")));
  }

  @Test
  void coloursAndAPackageJsonAboveDoNotReachNode() throws Exception {
    write("package.json", "{\"type\": \"module\"}");
    ProcessBuilder check = check("-Xmx64m", write("a.js", "require('fs'); console.log(4)"));
    check.environment().put("FORCE_COLOR", "1");
    assertThat(Run.await(check).assumeToolFound().out).matches("No difference.*\n.*\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"LOGNAME", "USER", "USERNAME"})
  void loginNameIsTheJudgesWhereItIsSet(String name) throws Exception {
    String names = "['LOGNAME', 'USER', 'USERNAME'].map(it => process.env[it]).join('')";
    ProcessBuilder check =
        check("-Xmx64m", write("a.js", "console.log(" + names + " === 'judge' ? 4 : 0)"));
    check.environment().keySet().removeAll(Arrays.asList("LOGNAME", "USER", "USERNAME"));
    check.environment().put(name, "learner");
    assertThat(Run.await(check).assumeToolFound().out).startsWith("No difference");
  }

  @Test
  void loginNameIsTheJudgesForJavaToo() throws Exception {
    String answer = "System.getProperty(\"user.name\").equals(\"judge\") ? 4 : 0";
    String main = "public static void main(String[] a) { System.out.println(" + answer + "); }";
    ProcessBuilder check = check("-Xmx128m", write("Main.java", "class Main { " + main + " }"));
    assertThat(Run.await(check).out).startsWith("No difference");
  }

  @Test
  void endlessRecursionOfNodeIsOutOfStackUnderTheLimitOfAMac() throws Exception {
    ProcessBuilder check =
        check("-Dos.name=Mac OS X", write("a.js", "const f = () => 1 + f(); f()"));
    check.command().addAll(0, Arrays.asList("sh", "-c", "ulimit -s 65520; exec \"$@\"", "sh"));
    assertThat(Run.await(check).assumeToolFound().out).matches("RE .*out of stack\n(?s).*");
  }

  @Test
  void charIsSignedAlsoWhereTheCompilersOwnIsNot() throws Exception {
    String asOnArm = "#!/bin/sh\nPATH=${PATH#*:}\nexec g++ -funsigned-char \"$@\"";
    assertThat(write("g++", asOnArm).toFile().setExecutable(true)).isTrue();
    String main = "int main() { char dx[] = {1, 0, -1, 0}; printf(\"%d\", 3 - dx[2]); }";
    Run run = Run.await(check("-Xmx64m", write("a.cpp", "#include <cstdio>\n" + main)));
    assertThat(run.assumeToolFound().out).as(run.err).startsWith("No difference");
  }

  @Test
  void programThatTheSystemWillNotStartGetsNoVerdict() throws Exception {
    assertThat(checkWithCompiler("echo > $out").assertOneLineInAnyScript(2))
        .contains("cannot start", folder.toRealPath().toString(), "\"-Djava.io.tmpdir=DIR\"");
  }

  @Test
  void noBuildGoesOnDuringARunAndNoneLeavesAFile() throws Exception {
    Run run =
        checkWithCompiler(
            "touch \"$TMPDIR/cc\" && [ -f \"$TMPDIR/solution.c\" ] || exit 1\n"
                + "case $out in *inspected*) sleep 2; touch done;; esac\n"
                + "printf '#!/bin/sh\\n[ -f done ] && echo 4' > $out; chmod +x $out");
    assertThat(run.out).as(run.err).startsWith("No difference");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("gcc", "a.c");
  }

  @Test
  void failureOfOurOwnIsOneLineAndNoVerdict() throws Exception {
    Path large = write("a.py", new String(new char[15 << 20]));
    assertThat(Run.await(check("-Xmx16m", large)).assertOneLineInAnyScript(2))
        .contains("OutOfMemoryError");
  }
}
