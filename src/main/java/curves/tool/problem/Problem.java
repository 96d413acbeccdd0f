package curves.tool.problem;

import static curves.tool.problem.Rules.UNKNOWN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import curves.tool.problem.Rules.Habit;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.function.Consumer;

/** The judge problems: all that differs from one judge to the next is in this table. */
public enum Problem {
  // spotless:off
  SWEA_11737("swea-11737", "SW Expert Academy 11737", Curve.HILBERT, it -> {
    it.className = "Solution";
    it.numbered = true;
    it.maxLevel = 15;
    it.maxRows = UNKNOWN;
    it.javaRelease = 8;
    it.cppStandard = 14;
    it.python3Minor = 7;
    it.memoryMegabytes = UNKNOWN;
    it.heapMegabytes = 256;
    it.stackMegabytes = 1;
    it.cppSeconds = 1;
    it.javaSeconds = 2;
    it.pythonSeconds = 4;
    it.nodeSeconds = UNKNOWN;
    it.habits.add(Habit.REFUSES_SYSTEM_CALLS);
  }),
  BOJ_5405("boj-5405", "Baekjoon 5405", Curve.HILBERT, it -> {
    baekjoon(it);
    it.maxLevel = 15;
    it.maxRows = UNKNOWN;
    it.memoryMegabytes = 128;
    it.heapMegabytes = 272;
  }),
  ACWING_98("acwing-98", "AcWing 98", Curve.HILBERT, it -> {
    it.maxLevel = 31;
    it.maxRows = 1000;
    it.cppSeconds = 1;
    it.javaSeconds = it.pythonSeconds = it.nodeSeconds = UNKNOWN;
    it.javaRelease = it.cppStandard = it.python3Minor = UNKNOWN;
    it.memoryMegabytes = it.heapMegabytes = it.stackMegabytes = UNKNOWN;
    it.habits.add(Habit.FORM_UNCONFIRMED);
  }),
  BOJ_15685("boj-15685", "Baekjoon 15685", Curve.DRAGON, it -> {
    baekjoon(it);
    it.maxLevel = 10;
    it.maxRows = 20;
    it.memoryMegabytes = 512;
    it.heapMegabytes = 1040;
  });
  // spotless:on

  public final String id;
  public final String judge;

  /** The class that the judge starts. */
  public final String className;

  /** Whether answer t is printed as "#t answer". */
  public final boolean numbered;

  /** The judge's highest order or generation. Limits bind generated input, not the solvers. */
  public final int maxLevel;

  /** The judge's highest count, or the solvers' own where the judge states none. */
  public final int maxRows;

  public final Rules rules;
  public final Curve curve;

  Problem(String id, String judge, Curve curve, Consumer<Rules.Facts> entry) {
    Rules.Facts facts = new Rules.Facts();
    entry.accept(facts);
    this.id = id;
    this.judge = judge;
    this.curve = curve;
    className = facts.className;
    numbered = facts.numbered;
    maxLevel = facts.maxLevel;
    maxRows = facts.maxRows == UNKNOWN ? Integer.MAX_VALUE : facts.maxRows;
    rules = new Rules(facts);
  }

  private static void baekjoon(Rules.Facts it) {
    it.javaRelease = 15;
    it.cppStandard = 17;
    it.python3Minor = UNKNOWN;
    it.stackMegabytes = 512;
    it.cppSeconds = 1;
    it.javaSeconds = 3;
    it.pythonSeconds = it.nodeSeconds = 5;
    it.habits.add(Habit.DEFINES_MACROS);
    it.habits.add(Habit.RUNS_ON_LINUX);
  }

  /** Does what this problem's submission does, and returns whether it succeeded. */
  public boolean solve(InputStream in, PrintStream out, PrintStream err) {
    return curve.solver.solve(in, out, err, numbered);
  }

  /** Returns the right output for a valid input. */
  public String answer(Input input) {
    return answer(input.text());
  }

  String answer(String input) {
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    PrintStream sink = new PrintStream(answer);
    if (!solve(new ByteArrayInputStream(input.getBytes(US_ASCII)), sink, sink)) {
      throw new IllegalStateException("generated an invalid input: " + answer);
    }
    return answer.toString();
  }

  @Override
  public String toString() {
    return id;
  }
}
