package curves.tool.problem;

import static java.lang.Integer.MAX_VALUE;

import java.io.InputStream;
import java.io.PrintStream;

/** The judge problems: all that differs from one judge to the next is in this table. */
public enum Problem {
  SWEA_11737("swea-11737", "SW Expert Academy 11737", "Solution", "hilbert", true, 15, MAX_VALUE),
  BOJ_5405("boj-5405", "Baekjoon 5405", "Main", "hilbert", false, 15, MAX_VALUE),
  ACWING_98("acwing-98", "AcWing 98", "Main", "hilbert", false, 31, 1000),
  BOJ_15685("boj-15685", "Baekjoon 15685", "Main", "dragon", false, 10, 20);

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

  Problem(
      String id,
      String judge,
      String className,
      String solver,
      boolean numbered,
      int maxLevel,
      int maxRows) {
    this.id = id;
    this.judge = judge;
    this.className = className;
    this.solver = solver;
    this.numbered = numbered;
    this.maxLevel = maxLevel;
    this.maxRows = maxRows;
  }

  public boolean isDragon() {
    return solver.equals("dragon");
  }

  /** Does what this problem's submission does, and returns whether it succeeded. */
  public boolean solve(InputStream in, PrintStream out, PrintStream err) {
    return isDragon()
        ? curves.dragon.Main.solve(in, out, err)
        : curves.hilbert.Main.solve(in, out, err, numbered);
  }

  @Override
  public String toString() {
    return id;
  }
}
