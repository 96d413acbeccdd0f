package curves.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import curves.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sources in other languages than Java. In the tables, ~ is a line end. */
@Tag("slow")
class LanguagesTest {
  @TempDir Path folder;

  private Run check(String name, String text, String encoding) throws IOException {
    Path file = Files.write(folder.resolve(name), text.replace("~", "\r\n").getBytes(encoding));
    Run run = CheckCommandTest.check("boj-15685", "--runs", "1", file.toString()).assumeToolFound();
    assertThat(folder.toFile().list()).containsExactly(name);
    return run;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "math.py | x-windows-949 | # coding: cp949~import math~print(4 * len(\"\uD55C\"))",
        "my try.js | UTF-16 | console.log(4 * \"\uD55C\".length)",
        "a.CC | UTF-16 | #include <cstdio>~#if ONLINE_JUDGE~int main() { puts(\"4\"); }~#endif",
        "-a.c | UTF-8 | \uFEFF#include <stdio.h>~int main() { int new = BOJ; puts(\"4\"); }",
      })
  void runsHoweverItWasSaved(String name, String encoding, String text) throws IOException {
    assertThat(check(name, text, encoding).out).matches("No difference.*\nSlowest run: .*\n");
  }

  @ParameterizedTest
  @CsvSource({"mine.py, ~x = = 1", "mine.js, ~x = = 1", "mine.cpp, ~int x = = 1;"})
  void syntaxErrorIsNoVerdictAndNamesTheUsersFile(String name, String text) throws IOException {
    Run run = check(name, text, "UTF-8");
    assertThat(run.err).containsPattern(name + "\\D+2").endsWith(" does not compile\n");
    assertThat(run.status).isEqualTo(2);
  }

  /** WARNINGS stands for more of them than check keeps. Clang takes all of these programs. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int far[] = {1e9}; | 1",
        "void f(int v, long long big) {~WARNINGS int far[] = {1e9};~WARNINGS } | 202",
        "#define INF 1e9~~int far[] = {INF}; | 3"
      })
  void constantThatNarrowsDoesNotCompile(String code, int line) throws IOException {
    String warnings = String.join("", Collections.nCopies(200, "v += int{big};~"));
    assertNarrowsAt(line, code.replace("WARNINGS", warnings));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the MinGW under Wine has no C++20")
  void constantThatNarrowsDoesNotCompileAsALaterVersionEither() throws IOException {
    assertNarrowsAt(2, "consteval int one() { return 1; }~int far[] = {1e9};");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the MinGW under Wine does not even warn")
  void caseLabelThatNarrowsDoesNotCompile() throws IOException {
    assertNarrowsAt(2, "int f(unsigned n) {~switch (n) { case -1: return 1; } return 0; }");
  }

  private void assertNarrowsAt(int line, String code) throws IOException {
    Run run =
        check("a.cpp", code + "~#ifdef __clang__~#error is_clang~#endif~int main() {}", "UTF-8");
    assumeFalse(run.err.contains("is_clang"), "clang has no flag for this error alone");
    assertThat(run.err)
        .contains("error: narrowing conversion", "a.cpp:" + line + ":")
        .doesNotContain("warning", "-Wfatal-errors")
        .endsWith(" does not compile\n");
    assertThat(run.status).isEqualTo(2);
  }

  /** A pipe holds 64 KB, so the answer after these blanks is still on its way at the exit. */
  @Test
  void nodeLosesNoOutputAtProcessExit() throws IOException {
    assertThat(check("a.js", "console.log(' '.repeat(900000) + 4); process.exit()", "UTF-8").out)
        .startsWith("No difference");
  }

  @Test
  void segmentationFaultIsPutInWords() throws IOException {
    assertThat(
            check(
                    "a.c",
                    "#include <stdio.h>~int *volatile p; int main() { getchar(); return *p; }",
                    "UTF-8")
                .out)
        .containsPattern("^RE .*segmentation fault\n")
        .doesNotContain("standard input");
  }

  @Test
  void missingScriptIsNoVerdict() {
    String python = OS.WINDOWS.isCurrentOs() ? "python" : "python3";
    Run run = CheckCommandTest.check("boj-5405", "--", python, "nope.py").assumeToolFound();
    assertThat(run.assertOneLineInAnyScript(2)).contains("nope.py");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the stand-ins are shell scripts")
  void pythonThatOnlyFailsIsPassedOver() throws Exception {
    for (String[] tool : new String[][] {{"python3", "exit 49"}, {"py", "echo 4"}}) {
      Path script = Files.write(folder.resolve(tool[0]), ("#!/bin/sh\n" + tool[1]).getBytes());
      assertThat(script.toFile().setExecutable(true)).isTrue();
    }
    String file = Files.createFile(folder.resolve("a.py")).toString();
    ProcessBuilder check =
        Run.builder("curves.tool.Cli", "check", "boj-15685", "--runs=1", "--timeout=600", file);
    check.environment().put("PATH", folder.toString());
    assertThat(Run.await(check).out).startsWith("No difference");
  }
}
