package curves.tool.explain;

import static org.assertj.core.api.Assertions.assertThat;

import curves.tool.problem.Problem;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("it changes the locale of the whole JVM")
class LocaleTest {
  @Test
  void isTheSameInEveryLocale() throws Exception {
    Explained usual = new Explained(Problem.ACWING_98, "1 2 8 14".getBytes());
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("ar-u-nu-arab"));
    try {
      Explained arabic = new Explained(Problem.ACWING_98, "1 2 8 14".getBytes());
      assertThat(arabic.text + arabic.svg).isEqualTo(usual.text + usual.svg);
    } finally {
      Locale.setDefault(before);
    }
  }
}
