package curves.tool.program;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, ~ is a line end, and line 0 stands for no note. */
class SourceNotesTest {
  @TempDir Path folder;

  private SourceNotes notes(Problem problem, String ending, String text) throws IOException {
    Path file = Files.write(folder.resolve("a." + ending), text.replace("~", "\r\n").getBytes());
    return new SourceNotes(problem, new Source(file));
  }

  private static void assertNames(int line, String note) {
    assertThat(note).matches(line == 0 ? "" : "line " + line + ": .*");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "2 | BOJ_5405 | java | // mine~package week3;",
        "0 | BOJ_5405 | java | // package a;~/*~package b;~*/ String s = \"\\\"package c;\";",
        "0 | BOJ_5405 | java | s = \"\"\"~ \\\"\"\" ~package a; \\\\\"\"\";",
        "3 | BOJ_5405 | java | s = \"\"\"~ \\\\\"\"\";~package a;",
        "0 | BOJ_5405 | cpp | int package;",
        "2 | SWEA_11737 | java | char c = '\"';~System.exit(0); char d = '\"';",
        "0 | SWEA_11737 | java | // System.exit(0);",
        "0 | BOJ_5405 | java | System.exit(0);",
        "1 | SWEA_11737 | py | import sys",
        "2 | SWEA_11737 | py | import math~import os, sys",
        "2 | SWEA_11737 | py | def f():~  from sys import stdin",
        "0 | SWEA_11737 | py | # import sys~'''~import sys~'''~import system~print('import sys')",
        "0 | BOJ_5405 | py | import sys",
      })
  void notesOnlyLiveCodeThatThisJudgeRefuses(int line, Problem problem, String ending, String text)
      throws IOException {
    assertNames(line, String.join("\n", notes(problem, ending, text).lines));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "2 | BOJ_5405 | java | main() {~  System.setIn(new FileInputStream(\"a\")); // System.in",
        "0 | SWEA_11737 | java | import java.io.FileInputStream;~//System.setIn(new A(\"a\"));",
        "0 | BOJ_5405 | java | System.setIn(new BufferedInputStream(System.in));",
        "2 | BOJ_5405 | java | out = new FileWriter(a);~in = new java.io.StringReader(\"1\");",
        "2 | BOJ_5405 | py | import sys~sys.stdin = open('input.txt')",
        "3 | BOJ_5405 | py | if a:~  b()~sys.stdin = io.StringIO('1')",
        "0 | BOJ_5405 | py | sys.stdin = open(0)~sys.stdin = open('/dev/stdin')",
        "0 | BOJ_5405 | py | # sys.stdin = open('input.txt')",
        "2 | BOJ_5405 | cpp | freopen(\"out\", \"w\", stdout);~freopen(\"in\", \"r\", stdin);",
        "1 | BOJ_5405 | js | const text = fs.readFileSync('input.txt');",
        "1 | BOJ_5405 | js | fs.readFileSync('./dev/stdin/sample.txt');",
        "1 | BOJ_5405 | js | fs.readFileSync('dev/stdin.txt');",
        "1 | BOJ_5405 | py | sys.stdin = open('stdin.txt')",
        "0 | BOJ_5405 | py | lines = open(sys.stdin.fileno())",
        "0 | BOJ_5405 | js | fs.readFileSync('/dev/stdin');~fs.readFileSync(0);",
      })
  void findsTheLineThatTakesOtherInput(int line, Problem problem, String ending, String text)
      throws IOException {
    String note = notes(problem, ending, text).redirect();
    assertNames(line, note == null ? "" : note);
  }

  @ParameterizedTest
  @CsvSource({"BOJ_5405, false", "ACWING_98, true"})
  void saysWhenItRestsOnOurDefault(Problem problem, boolean says) throws IOException {
    String note =
        notes(problem, "cpp", "#ifndef ONLINE_JUDGE~freopen(\"a\", \"r\", stdin);~#endif")
            .redirect();
    assertThat(note.contains("default")).as(note).isEqualTo(says);
  }

  /** In quadratic time, each of these would pass the limit. */
  @Tag("slow")
  @Timeout(value = Run.HANG_SECONDS, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @ParameterizedTest
  @ValueSource(
      strings = {
        " ",
        "\n",
        "/* ",
        "\\\"",
        "\"",
        "`",
        "'\\",
        "import a, ",
        "open(0)",
        "freopen(0,",
        "long long ",
        "#",
        "new "
      })
  void anySourceTakesLinearTime(String piece) throws IOException {
    String text = String.join("", Collections.nCopies(400_000 / piece.length(), piece));
    for (Language language : Language.values()) {
      SourceNotes notes = notes(Problem.SWEA_11737, language.toString().substring(1), text);
      assertThat(notes.lines).isEmpty();
      assertThat(String.valueOf(notes.redirect())).matches("null|line 1: .*");
      assertThat(new Source(folder.resolve("a" + language)).portable().length())
          .isEqualTo(text.length());
    }
  }
}
