package curves.tool.problem;

import java.io.InputStream;
import java.io.PrintStream;

/** The judge problems: all that differs from one judge to the next is in this table. */
public enum Problem {
  SWEA_11737("swea-11737", "SW Expert Academy 11737", "Solution", "hilbert", true),
  BOJ_5405("boj-5405", "Baekjoon 5405", "Main", "hilbert", false),
  ACWING_98("acwing-98", "AcWing 98", "Main", "hilbert", false),
  BOJ_15685("boj-15685", "Baekjoon 15685", "Main", "dragon", false);

  public final String id;
  public final String judge;

  /** The class that the judge starts. */
  public final String className;

  /** The solver's folder, in the sources and in the test data. */
  public final String solver;

  /** Whether answer t is printed as "#t answer". */
  public final boolean numbered;

  Problem(String id, String judge, String className, String solver, boolean numbered) {
    this.id = id;
    this.judge = judge;
    this.className = className;
    this.solver = solver;
    this.numbered = numbered;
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
