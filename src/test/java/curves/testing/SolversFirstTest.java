package curves.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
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

  @Test
  void refusalOfTheBundlerKeepsItsFileAndItsRemedy() {
    String file = "src/main/java/curves/exam/ShortHilbert.java";
    String remedy = String.join(" ", Collections.nCopies(12, "keep this line"));
    IOException refusal = new IOException("cannot bundle " + file + ": " + remedy);
    assertThat(new SolversFirst().countAndShorten(refusal, "ShortSubmissionTest"))
        .hasMessageContainingAll(file, remedy);
  }
}
