package curves.tool.problem;

import java.util.Arrays;
import java.util.List;

/** Internal. How a judge runs a program. Zero stands for a figure that is not known. */
public final class Rules {
  /** What only some judges do. */
  public enum Habit {
    /** Defines ONLINE_JUDGE and BOJ. */
    DEFINES_MACROS,
    /** Refuses a source that calls System.exit or imports sys. */
    REFUSES_SYSTEM_CALLS,
    /** Is thought, but was not seen, to want the class name and no package. */
    FORM_UNCONFIRMED
  }

  public final int javaRelease;
  public final int heapMegabytes;
  public final int stackMegabytes;

  /** C is given the time of C++. */
  public final int cppSeconds;

  public final int javaSeconds;
  public final int pythonSeconds;
  public final int nodeSeconds;
  private final List<Habit> habits;

  Rules(
      int release, int heap, int stack, int cpp, int java, int python, int node, Habit... habits) {
    javaRelease = release;
    heapMegabytes = heap;
    stackMegabytes = stack;
    cppSeconds = cpp;
    javaSeconds = java;
    pythonSeconds = python;
    nodeSeconds = node;
    this.habits = Arrays.asList(habits);
  }

  public boolean has(Habit habit) {
    return habits.contains(habit);
  }
}
