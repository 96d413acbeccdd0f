package curves.testing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SolversFirstTest {
  @Test
  void onlyTheFirstFailureSaysWhyTestsAreSkipped() {
    SolversFirst order = new SolversFirst();
    assertThat(order.countAndShorten(new AssertionError("10 for 30"), "a"))
        .hasMessage("a: 10 for 30\n" + SolversFirst.WHY_SKIPPED);
    assertThat(order.countAndShorten(new AssertionError("20 for 30"), "b"))
        .hasMessage("b: 20 for 30");
  }
}
