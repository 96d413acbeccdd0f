package curves.tool.check;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import curves.tool.narrow.Narrowing;
import curves.tool.narrow.Part;
import curves.tool.problem.Input;
import curves.tool.problem.Inputs;
import curves.tool.problem.Problem;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import curves.tool.trial.Trial;
import curves.tool.trial.Trials;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's own case with very many rows, as it takes to try the size of an array. */
@Tag("slow")
class LargeCaseTest {
  @Test
  void caseThatFailsOnlyLateInTheInputIsNotBlamedOnItsOrder() throws IOException {
    Solution wrongFrom1500 =
        input -> {
          String[] answers = Run.solver("hilbert", new String(input)).out.split("\n");
          for (int i = 1500; i < answers.length; i++) {
            answers[i] += "0";
          }
          return new Outcome(0, String.join("\n", answers), "", 0);
        };
    Trials trials = new Trials(Problem.BOJ_5405, wrongFrom1500, status -> {});
    Input heaviest = Inputs.of(trials.problem, 1).heaviest();
    List<long[]> rows = new ArrayList<>(Collections.nCopies(1500, heaviest.rows.get(0)));
    rows.add(heaviest.rows.get(1));
    Trial shown = trials.run("late", heaviest.withRows(rows));
    assertThat(Narrowing.of(trials, shown, false).parts).containsExactly(Part.SHARED, Part.LOOP);
  }

  /** If the room is just too small, every step of the shrinking is large too. */
  @ParameterizedTest
  @CsvSource({
    "40000, 10000, 128",
    "40000, 39999, 128",
    "300000, 10000, 512",
    "300000, 299999, 512"
  })
  void getsAReportInASmallHeap(int rows, int room, int megabytes, @TempDir Path folder)
      throws Exception {
    Path file = folder.resolve("large.in");
    try (PrintStream out = new PrintStream(Files.newOutputStream(file))) {
      Inputs.of(Problem.BOJ_5405, 1).print(rows, out);
    }
    String heap = "-Xmx" + megabytes + "m";
    String classes = System.getProperty("java.class.path");
    Run run =
        Run.jvm(new byte[0], heap, "-cp", classes, getClass().getName(), "" + file, "" + room);
    assertThat(run.out)
        .as(run.err)
        .contains("\nWA ", "too few answers")
        .doesNotContain("same for every");
  }

  /** Checks a case on a program that has room for only so many answers. */
  public static void main(String[] args) throws IOException {
    Solution shortArray =
        input -> {
          String all = Run.solver("hilbert", new ByteArrayInputStream(input)).out;
          Stream<String> kept = Stream.of(all.split("\n")).limit(Long.parseLong(args[1]));
          return new Outcome(0, kept.collect(Collectors.joining("\n")), "", 0);
        };
    new Check(Problem.BOJ_5405, 1, Check.AUTOMATIC, 1, null, Paths.get(args[0]))
        .run(shortArray, () -> 0, System.out, System.err);
  }
}
