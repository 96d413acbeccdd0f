package curves.tool.problem;

import static java.nio.charset.StandardCharsets.US_ASCII;

import curves.tool.problem.Input.Kind;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes inputs within a judge's limits, the same ones for the same seed. */
public abstract class Inputs {
  /**
   * No input that check makes has more rows. Where a judge states no limit, a solution may still
   * assume that counts are modest.
   */
  public static final int MOST_ROWS = 1000;

  private final Problem problem;
  final Random random;
  final int maxLevel;
  final int maxRows;

  Inputs(Problem problem, long seed) {
    this.problem = problem;
    // Random starts alike for seeds that are close, so spread them out first.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    maxLevel = problem.maxLevel;
    maxRows = Math.min(problem.maxRows, MOST_ROWS);
  }

  public static Inputs of(Problem problem, long seed) {
    return problem.curve.generator.apply(problem, seed);
  }

  /** Returns the samples, the small and edge cases, the heaviest, the extremes and the finale. */
  public abstract List<Input> edgeCases() throws IOException;

  /** Returns as much work as the judge can ask for. */
  public abstract Input heaviest();

  public abstract Input randomCase();

  /** Returns valid inputs with as many rows and smaller values, the boldest steps first. */
  public abstract List<Input> smaller(Input input);

  abstract long[] randomRow();

  /** Prints one input of random rows, in constant memory. It stops early if a write fails. */
  public void print(int count, PrintStream out) {
    out.print(count + "\n");
    for (int left = count; left > 0 && !out.checkError(); left -= MOST_ROWS) {
      out.print(Input.lines(repeat(Math.min(left, MOST_ROWS), this::randomRow)));
    }
  }

  List<Input> samples() throws IOException {
    List<Input> samples = new ArrayList<>();
    for (String name : problem.curve.samples) {
      List<long[]> rows =
          Input.read(problem, problem.curve.readCaseFile(name + ".in").getBytes(US_ASCII));
      samples.add(new Input(Kind.SAMPLE, "official " + name.replace('-', ' '), rows));
    }
    return Input.family(samples);
  }

  /** Returns the inputs that differ from this one by one step in one row. */
  static List<Input> withOneRowChanged(Input input, Function<long[], List<long[]>> steps) {
    List<Input> changed = new ArrayList<>();
    for (int i = 0; i < input.rows.size(); i++) {
      for (long[] row : steps.apply(input.rows.get(i))) {
        List<long[]> rows = new ArrayList<>(input.rows);
        rows.set(i, row);
        changed.add(input.withRows(rows));
      }
    }
    return changed;
  }

  static <T> List<T> repeat(int count, Supplier<T> row) {
    return Stream.generate(row).limit(count).collect(Collectors.toList());
  }
}
