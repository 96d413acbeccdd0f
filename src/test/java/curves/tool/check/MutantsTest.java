package curves.tool.check;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.InProcess;
import curves.testing.Sources;
import curves.tool.mistake.Mistake;
import curves.tool.problem.Problem;
import curves.tool.program.Solution;
import curves.tool.trial.Verdict;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Of the one-token slips that give a wrong answer, 90% get a cause or a finding. One that names
 * parts of the solution names the changed line's, but for the known misses, and on average under
 * 45% of the lines.
 */
@Tag("slow")
class MutantsTest {
  /** Where a mistake that a slip can make may lie. */
  private static final Map<Mistake, String> PARTS_OF = new EnumMap<>(Mistake.class);

  static {
    PARTS_OF.put(Mistake.FIRST_QUADRANT_NOT_MIRRORED, "first");
    PARTS_OF.put(Mistake.LAST_QUADRANT_NOT_FLIPPED, "last");
    PARTS_OF.put(Mistake.HOUSES_COUNTED_FROM_ZERO, "pass index choose");
    PARTS_OF.put(Mistake.TRUNCATING, "formula");
    PARTS_OF.put(Mistake.GRID_100_WIDE, "grid count bounds");
    PARTS_OF.put(Mistake.FIRST_ROW_SKIPPED, "count bounds");
    PARTS_OF.put(Mistake.FIRST_COLUMN_SKIPPED, "count bounds");
    PARTS_OF.put(Mistake.LAST_ROW_SKIPPED, "count bounds");
    PARTS_OF.put(Mistake.LAST_COLUMN_SKIPPED, "count bounds");
    PARTS_OF.put(Mistake.STRAY_POINT, "mark");
    PARTS_OF.put(Mistake.START_NOT_MARKED, "mark");
    PARTS_OF.put(Mistake.VISITS_COMPARED_WITH_1, "mark count");
    PARTS_OF.put(Mistake.DIRECTIONS_NOT_REVERSED, "grow");
    PARTS_OF.put(Mistake.WRONG_TURN, "grow");
    PARTS_OF.put(Mistake.X_AND_Y_SWAPPED, "read step");
    PARTS_OF.put(Mistake.Y_GROWS_UPWARDS, "step");
    PARTS_OF.put(Mistake.GRID_CLEARED_FOR_EACH_CURVE, "loop shared");
    PARTS_OF.put(Mistake.ONE_GENERATION_TOO_MANY, "grow step");
  }

  /** These are sent to where the wrong value is used, not to the earlier line that makes it. */
  private static final List<String> KNOWN_MISSES =
      Arrays.asList(
          "dragon-rows:9: for (int i = 0; i <= half; i++) {",
          "dragon-rows:10: way[(1) * half - 1 - i] = way[i] + 1;",
          "dragon-rows:10: way[2 * half - 2 - i] = way[i] + 1;",
          "hilbert-digits:10: while (digits.length() < n) digits += 0 + digits;",
          "hilbert-digits:10: while (digits.length() < n) digits = (-1) + digits;",
          "hilbert-digits:10: while (digits.length() < n) digits = 1 + digits;");

  /** What the wrong mutants of one style were told. */
  private static final class Tally {
    final String style;
    final List<String> silent = new ArrayList<>();
    final List<String> misleading = new ArrayList<>();
    final DoubleSummaryStatistics shares = new DoubleSummaryStatistics();
    int wrong;
    int noPlace;
    int pointAway;

    Tally(String style) {
      this.style = style;
    }

    @Override
    public String toString() {
      return String.format(
          "%s: %d of %d wrong answers got a cause or a finding; %d findings name no part, and %d name %.1f%% of the lines; %d point away",
          style,
          wrong - silent.size(),
          wrong,
          noPlace,
          shares.getCount(),
          shares.getAverage(),
          pointAway);
    }
  }

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"dragon-list", "hilbert-recursive"})
  void seededSample(String style) throws IOException {
    List<Mutant> mutants = Mutant.of(style);
    Collections.shuffle(mutants, new Random(21));
    measure(style, mutants.subList(0, 6));
  }

  @ParameterizedTest
  @MethodSource("curves.tool.check.Mutant#styles")
  void everyMutant(String style) throws IOException {
    List<String> right = Arrays.asList(Sources.read(Mutant.STYLES.resolve(style + ".java")));
    assertThat(ReportTest.report(problemOf(style), InProcess.compile(right, folder).get(0)))
        .startsWith("No difference");
    Tally tally = measure(style, Mutant.of(style));
    InProcess.say(tally.toString());
    assertThat(tally.shares.getCount()).as("findings that name a part; %s", tally).isPositive();
    assertThat(tally.shares.getAverage()).as("%s", tally).isLessThan(45);
  }

  private Tally measure(String style, List<Mutant> mutants) throws IOException {
    List<Solution> programs =
        InProcess.compile(mutants.stream().map(it -> it.source).collect(toList()), folder);
    List<List<String>> lines = Mutant.partsOfLines(style);
    Tally tally = new Tally(style);
    for (int i = 0; i < mutants.size(); i++) {
      Findings found = programs.get(i) == null ? null : investigate(style, programs.get(i));
      if (found == null || found.shown == null || found.shown.verdict != Verdict.WRONG) {
        continue;
      }
      tally.wrong++;
      List<String> named = partsNamed(found);
      String said = lead(found);
      if (said == null) {
        tally.silent.add(mutants.get(i).toString());
      } else if (named.isEmpty() && found.narrowedDown != null) {
        tally.noPlace++;
      } else if (Collections.disjoint(named, mutants.get(i).parts)) {
        tally.pointAway++;
        if (!KNOWN_MISSES.contains(mutants.get(i).toString())) {
          tally.misleading.add(mutants.get(i) + "\n    " + said);
        }
      }
      if (found.narrowedDown != null && !named.isEmpty()) {
        long covered = lines.stream().filter(it -> !Collections.disjoint(named, it)).count();
        tally.shares.accept(100.0 * covered / lines.size());
      }
    }
    assertThat(tally.misleading)
        .withFailMessage("%s. These are new:%n%s", tally, String.join("\n", tally.misleading))
        .isEmpty();
    assertThat(10 * tally.silent.size())
        .withFailMessage("%s. Not %s", tally, tally.silent)
        .isLessThan(tally.wrong);
    return tally;
  }

  /** Returns the likely cause or the finding, or null. */
  static String lead(Findings found) {
    return found.narrowedDown != null ? found.narrowedDown.toString() : found.likelyCause();
  }

  static Findings investigate(String style, Solution program) throws IOException {
    PrintStream unused = new PrintStream(new ByteArrayOutputStream());
    Check check = new Check(problemOf(style), 42, Check.DEFAULT_RUNS, 1, null, null);
    Findings found = check.investigate(program, () -> 0, unused, unused);
    ReportTest.assertWellFormed(Report.of(found), found.shown);
    return found;
  }

  static List<String> partsNamed(Findings found) {
    Stream<String> parts =
        found.narrowedDown == null
            ? found.mistakes.stream()
                .flatMap(it -> Stream.of(PARTS_OF.getOrDefault(it, "").split(" ")))
            : found.narrowedDown.parts.stream().map(it -> it.name().toLowerCase(Locale.ROOT));
    return parts.collect(toList());
  }

  private static Problem problemOf(String style) {
    return style.startsWith("dragon") ? Problem.BOJ_15685 : Problem.BOJ_5405;
  }
}
