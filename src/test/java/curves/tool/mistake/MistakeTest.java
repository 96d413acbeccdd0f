package curves.tool.mistake;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Golden;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MistakeTest {
  @ParameterizedTest
  @EnumSource
  void someGoldenCaseCatches(Mistake mistake) throws IOException {
    assertThat(Golden.anyCatches(Golden.of(mistake.solver), mistake))
        .as("a case in testdata/%s catches %s", mistake.solver, mistake)
        .isTrue();
  }
}
