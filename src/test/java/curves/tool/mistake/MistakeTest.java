package curves.tool.mistake;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Golden;
import curves.testing.NaiveDragon;
import java.awt.Point;
import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MistakeTest {
  @Tag("standards")
  @ParameterizedTest
  @EnumSource
  void someGoldenCaseCatches(Mistake mistake) throws IOException {
    assertThat(Golden.anyCatches(Golden.ofTheUser(mistake.curve), mistake))
        .as("a case in testdata/%s catches %s", mistake.curve.folder, mistake)
        .isTrue();
  }

  @Test
  void generationTooManyMayOverrunAnArrayOf1024EvenOnTheGrid() {
    Collection<Point> points = NaiveDragon.points(0, 0, 0, 11);
    long left = points.stream().mapToInt(it -> it.x).min().getAsInt();
    long top = points.stream().mapToInt(it -> it.y).min().getAsInt();
    assertThat(points).allMatch(it -> it.x - left <= 100 && it.y - top <= 100);
    List<long[]> rows = Collections.singletonList(new long[] {-left, -top, 0, 10});
    Prediction run = Mistake.ONE_GENERATION_TOO_MANY.forms().get(0).run(rows);
    assertThat(run.allowsFailure(1, "Index 1024 out of bounds")).as("a crash fits").isTrue();
  }
}
