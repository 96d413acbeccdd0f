package curves.tool.narrow;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FindingTest {
  @Test
  void adviceIsBuiltFromTheParts() {
    assertThat(new Finding("seen")).hasToString("seen.");
    assertThat(new Finding("seen", Part.GRID, Part.GROW, Part.MARK))
        .hasToString(
            "seen. Look at %s, at %s, and at %s.",
            Part.GRID.words, Part.GROW.words, Part.MARK.words);
  }
}
