package curves.tool.check;

import static curves.tool.check.MutantsTest.investigate;
import static curves.tool.check.MutantsTest.lead;
import static curves.tool.check.MutantsTest.partsNamed;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.InProcess;
import curves.tool.program.Solution;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A labelled debug line leaves a mutant's lead as it was, word for word, in at least 90% of them.
 * It never turns the lead into one that points away from the changed line.
 */
@Tag("slow")
class DebugPrintTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"dragon-list", "hilbert-bits"})
  void seededSample(String style) throws IOException {
    List<Mutant> mutants = Mutant.of(style);
    Collections.shuffle(mutants, new Random(33));
    compare(style, mutants.subList(0, 10));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      value = {
        "its finding names no part | dragon-list | count = 1;",
        "a small answer stands in a debug line | dragon-list | (int i = 1;",
        "most samples crash | dragon-list | dx = {(0)",
        "a guess hits a few answers | hilbert-bits | * (9)",
        "other runs come before its example | hilbert-bits | rest /= 5",
        "it prints NaN | hilbert-digits | dx * dx - dy"
      })
  void leadIsKeptThough(String difficulty, String style, String slip) throws IOException {
    List<Mutant> mutants = Mutant.of(style);
    mutants.removeIf(it -> !it.toString().contains(slip));
    compare(style, mutants);
  }

  @ParameterizedTest
  @MethodSource("curves.tool.check.Mutant#styles")
  void everyMutant(String style) throws IOException {
    InProcess.say(compare(style, Mutant.of(style)));
  }

  private String compare(String style, List<Mutant> mutants) throws IOException {
    List<String> sources = mutants.stream().map(it -> it.source).collect(toList());
    mutants.forEach(it -> sources.add(withDebugPrint(it.source)));
    List<Solution> programs = InProcess.compile(sources, folder);
    int leads = 0;
    List<String> changed = new ArrayList<>();
    for (int i = 0; i < mutants.size(); i++) {
      String before = programs.get(i) == null ? null : lead(investigate(style, programs.get(i)));
      if (before == null) {
        continue;
      }
      leads++;
      Findings after = investigate(style, programs.get(mutants.size() + i));
      if (!before.equals(lead(after))) {
        String change = mutants.get(i) + "\n  was: " + before + "\n  now: " + lead(after);
        changed.add(change);
        List<String> named = lead(after) == null ? Collections.emptyList() : partsNamed(after);
        assertThat(named.isEmpty() || !Collections.disjoint(named, mutants.get(i).parts))
            .withFailMessage("With a debug print, this lead points away: %s", change)
            .isTrue();
      }
    }
    String share = style + ": a debug print keeps " + (leads - changed.size()) + " of " + leads;
    assertThat(leads).as("mutants with a lead").isPositive();
    assertThat(10 * changed.size())
        .withFailMessage(() -> share + " leads. For example, " + changed.get(0))
        .isLessThanOrEqualTo(leads);
    return share + " leads";
  }

  /** Adds a line that prints "read" and the numbers of a row, as soon as they are read. */
  private static String withDebugPrint(String source) {
    List<String> variables = new ArrayList<>();
    int lineEnd = 0;
    for (Matcher read = Pattern.compile("(\\w+) = in\\.next").matcher(source); read.find(); ) {
      variables.add(read.group(1));
      lineEnd = source.indexOf('\n', read.end());
    }
    String row = String.join(" + ' ' + ", variables.subList(1, variables.size()));
    String print = "\nSystem.out.println(\"read \" + " + row + ");";
    return source.substring(0, lineEnd) + print + source.substring(lineEnd);
  }
}
