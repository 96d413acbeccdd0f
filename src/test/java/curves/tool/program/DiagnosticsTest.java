package curves.tool.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        "warning: format '%d' expects argument of type 'int', but argument 2 has type 'long unsigned int' |",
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
}
