package curves.tool.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The messages are those of GCC and clang. */
class DiagnosticsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "runtime error: index 101 out of bounds for type 'int [101][101]' | index 101 is out of bounds for int[101][101]",
        "warning: no return statement in function returning non-void [-Wreturn-type] | no return",
        "warning: non-void function does not return a value [-Wreturn-type] | does not return",
        "warning: format '%d' expects argument of type 'int*', but argument 2 has type 'long long int*' | '%d'",
        "warning: format specifies type 'int' but the argument has type 'double' [-Wformat] | 'double'",
        "warning: length modifier 'I64' results in undefined behavior or no effect with 'd' conversion specifier | I64",
        "warning: control reaches end of non-void function [-Wreturn-type] |",
        "warning: non-void function does not return a value in all control paths [-Wreturn-type] |",
        "warning: format '%lld' expects argument of type 'long long int', but argument 2 has type 'long int' |",
        "warning: format '%d' expects argument of type 'int', but argument 2 has type 'long unsigned int' | '%d'",
        "warning: format '%lld' expects argument of type 'long long int*', but argument 3 has type 'long long int' | '%lld'",
        "warning: format '%lld' expects argument of type 'long long int', but argument 2 has type 'long long int*' | '%lld'",
        "warning: format '%d' expects argument of type 'int*', but argument 2 has type 'long long unsigned int*' | '%d'",
        "warning: format '%lld' expects argument of type 'long long int*', but argument 2 has type 'unsigned int*' | '%lld'",
        "warning: format '%.0f' expects argument of type 'double', but argument 2 has type 'long long unsigned int' | '%.0f'",
        "warning: format '%d' expects argument of type 'int*', but argument 2 has type 'char*' | '%d'",
        "warning: format '%Lf' expects argument of type 'long double', but argument 2 has type 'long int' | '%Lf'",
        "warning: format specifies type 'long long *' but the argument has type 'long long' [-Wformat] | 'long long *'",
        "warning: format '%lld' expects argument of type 'long long int*', but argument 2 has type 'int64_t*' {aka 'long int*'} |",
        "warning: format '%ld' expects argument of type 'long int', but argument 2 has type 'size_t {aka long long unsigned int}' |",
        "warning: format '%zu' expects argument of type 'size_t', but argument 2 has type 'long long int' |",
        "warning: format '%s' expects argument of type 'char*', but argument 2 has type 'char (*)[10]' |",
        "warning: format specifies type 'long long' but the argument has type 'uint64_t' (aka 'unsigned long') [-Wformat] |",
        "warning: unused variable 'x' [-Wunused-variable] |"
      })
  void quotesOnlyWhatMeansAWrongProgram(String message, String words) {
    String messages = "vector:3:1: runtime error: no\na.cpp:17:5: " + message + "\r\n";
    String note =
        Stream.of(
                Diagnostics.runtimeError("a.cpp", messages),
                Diagnostics.missingReturn("a.cpp", messages),
                Diagnostics.misfitFormat("a.cpp", messages))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    if (words == null) {
      assertThat(note).isNull();
    } else {
      assertThat(note).startsWith("line 17: ").contains(words);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'', cc1plus: note",
    "'At global scope:\n', cc1plus: note",
    "'At top level:\n', cc1: note",
    "'a.cpp: At global scope:\r\n', cc1plus.exe: warning"
  })
  void remarkOnOurOwnFlagGoesWithItsHeading(String heading, String start) {
    String error = "a.cpp: At global scope:\na.cpp:1:1: error: no\n";
    String remark = start + ": unrecognized command-line option '-Wno-c++11-narrowing'\r\n";
    assertThat(Diagnostics.withoutRemarksOnOurFlags(error + heading + remark)).isEqualTo(error);
  }

  /** GCC 9 and later put a line's number before it. */
  @ParameterizedTest
  @ValueSource(strings = {" ", "    7 | ", "12345 | "})
  void narrowedConstantComesWithItsNotesAndNeverFromAQuotedLine(String margin) {
    String error = "a.cpp:1:13: error: narrowing conversion of '1.0e+9' [-Wnarrowing]\r\n";
    String warning = error.replace("error", "warning") + margin + "int a[] = {x}; // " + error;
    String note = "a.cpp:9:12: note: in expansion of macro 'INF'\r\n";
    String end = "compilation terminated due to -Wfatal-errors.\r\n";
    assertThat(Diagnostics.narrowedConstant(warning + end)).isNull();
    assertThat(Diagnostics.narrowedConstant(warning + error + note + end)).isEqualTo(error + note);
  }
}
