package curves.tool.problem;

import static java.lang.Integer.MAX_VALUE;

import curves.dragon.DragonCurve;
import curves.hilbert.HilbertCurve;
import curves.tool.problem.Rules.Habit;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;

/** The judge problems: all that differs from one judge to the next is in this table. */
public enum Problem {
  // spotless:off
  //  id, name, class, and for Hilbert judges: numbered, highest order, most rows;
  //  Rules(Java release, heap MB, stack MB, seconds for C++, Java, Python and node, habits)
  SWEA_11737("swea-11737", "SW Expert Academy 11737", "Solution", true, 15, MAX_VALUE,
      new Rules(8, 256, 1, 1, 2, 4, 0, Habit.REFUSES_SYSTEM_CALLS)),
  BOJ_5405("boj-5405", "Baekjoon 5405", "Main", false, 15, MAX_VALUE,
      new Rules(15, 272, 512, 1, 3, 5, 5, Habit.DEFINES_MACROS)),
  ACWING_98("acwing-98", "AcWing 98", "Main", false, 31, 1000,
      new Rules(0, 0, 0, 1, 0, 0, 0, Habit.FORM_UNCONFIRMED)),
  BOJ_15685("boj-15685", "Baekjoon 15685", "Main",
      new Rules(15, 1040, 512, 1, 3, 5, 5, Habit.DEFINES_MACROS));
  // spotless:on

  public final String id;
  public final String judge;

  /** The class that the judge starts. */
  public final String className;

  /** The solver's folder, in the sources and in the test data. */
  public final String solver;

  /** Whether answer t is printed as "#t answer". */
  public final boolean numbered;

  /** The judge's highest order or generation. Limits bind generated input, not the solvers. */
  final int maxLevel;

  /** The judge's highest count, or the solvers' own where the judge states none. */
  public final int maxRows;

  /** Internal. */
  public final Rules rules;

  /**
   * A dragon judge. The tool honours only the statement's limits and output, so none is a choice.
   */
  Problem(String id, String judge, String className, Rules rules) {
    this(id, judge, className, "dragon", false, DragonCurve.MAX_GENERATION, 20, rules);
  }

  /** A Hilbert judge, which must at least allow the sample. */
  Problem(
      String id,
      String judge,
      String className,
      boolean numbered,
      int maxOrder,
      int maxRows,
      Rules rules) {
    this(id, judge, className, "hilbert", numbered, maxOrder, maxRows, rules);
    if (maxOrder < 3 || maxOrder > HilbertCurve.MAX_ORDER || maxRows < 3) {
      throw new IllegalArgumentException(id + ": the order must be 3..31, and the rows 3 or more");
    }
  }

  Problem(
      String id,
      String judge,
      String className,
      String solver,
      boolean numbered,
      int maxLevel,
      int maxRows,
      Rules rules) {
    this.id = id;
    this.judge = judge;
    this.className = className;
    this.solver = solver;
    this.numbered = numbered;
    this.maxLevel = maxLevel;
    this.maxRows = maxRows;
    this.rules = rules;
  }

  public boolean isDragon() {
    return solver.equals("dragon");
  }

  /** Internal. Returns the names of the official samples in testdata, which the jar holds too. */
  public List<String> samples() {
    return isDragon()
        ? Arrays.asList("sample-1", "sample-2", "sample-3", "sample-4")
        : Arrays.asList("sample");
  }

  /** Does what this problem's submission does, and returns whether it succeeded. */
  public boolean solve(InputStream in, PrintStream out, PrintStream err) {
    return isDragon()
        ? curves.dragon.Main.solve(in, out, err)
        : curves.hilbert.Main.solve(in, out, err, numbered);
  }

  /** Internal. Returns the right output for a valid input. */
  public String answer(Input input) {
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    PrintStream sink = new PrintStream(answer);
    if (!solve(new ByteArrayInputStream(input.bytes()), sink, sink)) {
      throw new IllegalStateException("generated an invalid input: " + answer);
    }
    return answer.toString();
  }

  @Override
  public String toString() {
    return id;
  }
}
