package curves.tool.check;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.InProcess;
import curves.testing.Sources;
import curves.tool.problem.Problem;
import curves.tool.program.Solution;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Of the one-token slips that give a wrong answer, 90% get a finding, and none a misleading one.
 */
class MutantsTest {
  private static final String PLACING = "becomes a position|how far apart";

  /** The words with which a finding points to each part of a solution. */
  private static final String[][] WORDS = {
    {"loop", "loop over the"},
    {"shared", "keeps or clears|not reset"},
    {"bounds", "bounds test"},
    {"grid", "grid|array"},
    {"grow", "grows|long generation 0|d is used|points a curve marks|too many|cop(y|ied)"},
    {"step", "step|walk|are marked|too many|upside down"},
    {"mark", "mark|walk"},
    {"count", "counting|are counted|test of a square|tested"},
    {"pass", "passed on|next one"},
    {"index", PLACING + "|next one"},
    {"start", PLACING + "|first values"},
    {"size", PLACING + "|32-bit|loop that ends"},
    {"choose", PLACING + "|chosen|choose"},
    {"place", PLACING},
    {"first", PLACING + "|first quadrant"},
    {"second", PLACING + "|second quadrant"},
    {"third", PLACING + "|third quadrant"},
    {"last", PLACING + "|last quadrant"},
    {"formula", "distance formula|at dx and dy|Round"}
  };

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"dragon-list", "hilbert-recursive"})
  void seededSample(String style) throws IOException {
    List<Mutant> mutants = Mutant.of(style);
    Collections.shuffle(mutants, new Random(21));
    measure(style, mutants.subList(0, 6));
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "dragon-list",
        "dragon-turning",
        "hilbert-recursive",
        "hilbert-bits",
        "dragon-gray",
        "dragon-recursive",
        "hilbert-from-one",
        "hilbert-table"
      })
  void everyMutant(String style) throws IOException {
    List<String> right = Arrays.asList(Sources.read(Mutant.STYLES.resolve(style + ".java")));
    assertThat(ReportTest.report(problemOf(style), InProcess.compile(right, folder).get(0)))
        .startsWith("No difference");
    InProcess.say(measure(style, Mutant.of(style)));
  }

  private String measure(String style, List<Mutant> mutants) throws IOException {
    Problem problem = problemOf(style);
    List<Solution> programs =
        InProcess.compile(mutants.stream().map(it -> it.source).collect(toList()), folder);
    List<String> silent = new ArrayList<>();
    List<String> misleading = new ArrayList<>();
    int wrong = 0;
    for (int i = 0; i < mutants.size(); i++) {
      String report = programs.get(i) == null ? "" : ReportTest.report(problem, programs.get(i));
      if (report.startsWith("WA (wrong answer)\n")) {
        wrong++;
        String finding = report.split("\n")[1];
        if (!finding.matches("(Likely cause|Narrowed down): .*")) {
          silent.add(mutants.get(i).toString());
        } else if (!pointsTo(mutants.get(i), finding)) {
          misleading.add(mutants.get(i) + "\n    " + finding);
        }
      }
    }
    String counts =
        style + ": " + (wrong - silent.size()) + " of " + wrong + " wrong answers got a finding";
    assertThat(misleading)
        .withFailMessage("%s. These point away:%n%s", counts, String.join("\n", misleading))
        .isEmpty();
    assertThat(10 * silent.size()).withFailMessage("%s. Not %s", counts, silent).isLessThan(wrong);
    return counts;
  }

  private static Problem problemOf(String style) {
    return style.startsWith("dragon") ? Problem.BOJ_15685 : Problem.BOJ_5405;
  }

  private static boolean pointsTo(Mutant mutant, String finding) {
    // What the runs showed does not count, only where to look. But the quadrant is named before.
    String look =
        finding.replaceFirst("^Narrowed down: (?:.*?(\\w+ quadrant)(?=.*Look))?.*?Look", "$1");
    return Stream.of(WORDS)
        .anyMatch(
            it ->
                Arrays.asList(mutant.parts).contains(it[0])
                    && Pattern.compile(it[1]).matcher(look).find());
  }
}
