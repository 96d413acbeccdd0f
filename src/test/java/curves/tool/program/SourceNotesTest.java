package curves.tool.program;

import static org.assertj.core.api.Assertions.assertThat;

import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        "0 | BOJ_5405 | java | if (getProperty(\"ONLINE_JUDGE\") == null) {~  System.setIn(a);",
        "0 | BOJ_5405 | java | try {~  System.setIn(a);~} catch (IOException e) {}",
        "2 | BOJ_5405 | java | try {~  System.setIn(a);~  solve();~} catch (IOException e) {}",
        "2 | BOJ_5405 | py | import sys~sys.stdin = open('input.txt')",
        "2 | BOJ_5405 | py | if __name__ == '__main__':~  sys.stdin=open('input.txt')",
        "3 | BOJ_5405 | py | if a:~  b()~sys.stdin = io.StringIO('1')",
        "0 | BOJ_5405 | py | if LOCAL:~  b()~  sys.stdin = open('input.txt')",
        "0 | BOJ_5405 | py | sys.stdin = open(0)~sys.stdin = open('/dev/stdin')",
        "0 | BOJ_5405 | py | # sys.stdin = open('input.txt')",
        "4 | BOJ_5405 | cpp | #ifdef A~#else~#endif~freopen(\"in\", \"r\", stdin);",
        "0 | BOJ_5405 | cpp | #ifndef ONLINE_JUDGE~  freopen(\"in\", \"r\", stdin);~#endif",
        "2 | SWEA_11737 | cpp | #ifndef ONLINE_JUDGE~  freopen(\"in\", \"r\", stdin);~#endif",
        "0 | SWEA_11737 | c | #ifdef LOCAL~freopen(\"in\", \"r\", stdin);~#endif",
        "1 | BOJ_5405 | js | const text = fs.readFileSync('input.txt');",
        "0 | BOJ_5405 | js | fs.readFileSync('/dev/stdin');~fs.readFileSync(0);",
      })
  void findsOnlyARedirectThatRunsOnTheJudge(int line, Problem problem, String ending, String text)
      throws IOException {
    String note = notes(problem, ending, text).redirect();
    assertNames(line, note == null ? "" : note);
  }
}
