package curves.tool.mistake;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.NaiveDragon;
import java.awt.Point;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class MistakeTest {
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
