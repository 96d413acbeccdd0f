package curves.tool.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import curves.tool.problem.Problem;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BundlerTest {
  private static final String MAIN =
      "package curves.dragon;\n\nimport java.io.IOException;\n\n/** Not Unused. */\n"
          + "public final class Main {\n  /** Starts. */\n"
          + "  public static void main(String[] args) {\n  }\n  Used used; // kept\n}\n";

  private static String bundle(String main) {
    Map<String, String> sources = new HashMap<>();
    sources.put("dragon/Main", main);
    for (String name : new String[] {"Used", "Unused"}) {
      sources.put("dragon/" + name, "package p;\n\n/** A. */\nfinal class " + name + " {}\n");
    }
    return new Bundler(sources::get).bundle(Problem.BOJ_15685);
  }

  @Test
  void takesOnlyTheClassesThatTheClassBodyNames() {
    assertThat(bundle(MAIN)).contains("class Used", "// kept").doesNotContain("class Unused");
  }

  @Test
  void checkoutWithCrlfGivesTheSameFile() {
    assertThat(bundle(MAIN.replace("\n", "\r\n"))).isEqualTo(bundle(MAIN));
  }

  @ParameterizedTest
  @CsvSource({
    "import java.io.IOException, import java.io.*",
    "import java.io.IOException, import static java.lang.Math.max",
    "import java.io.IOException, import org.example.Library",
    "import java.io.IOException, import curves.tool.Cli",
    "Used used, curves.io.TokenReader used",
    "final class, interface",
    "void main, void start",
    "Starts, D\u00E9marre"
  })
  void failsOnWhatItDoesNotUnderstand(String known, String unknown) {
    assertThatIllegalStateException()
        .isThrownBy(() -> bundle(MAIN.replace(known, unknown)))
        .withMessageStartingWith("cannot bundle ");
  }
}
