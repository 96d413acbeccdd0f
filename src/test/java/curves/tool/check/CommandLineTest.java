package curves.tool.check;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  @ParameterizedTest
  @ValueSource(strings = {"a.py", "", "my cases", "it's $HOME; `id` \"x\" \\ * ~ #"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs sh")
  void shellGivesTheWordBack(String word) throws Exception {
    String command = "printf '[%s]' " + CommandLine.quote(word, false);
    Run.await(new ProcessBuilder("sh", "-c", command)).assertPrinted("[" + word + "]");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '^',
      value = {"C:\\a.py, C:\\a.py", "my cases (2), \"my cases (2)\"", "it's $x, 'it''s $x'"})
  void windowsGetsQuotesThatExpandNothing(String word, String quoted) {
    assertThat(CommandLine.quote(word, true)).isEqualTo(quoted);
  }
}
