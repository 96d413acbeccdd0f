package curves.tool.problem;

import java.util.EnumSet;
import java.util.Set;

/** How a judge runs a program. */
public final class Rules {
  /** In place of a figure. */
  public static final int UNKNOWN = 0;

  /** What only some judges do. */
  public enum Habit {
    /** Defines ONLINE_JUDGE and BOJ. */
    DEFINES_MACROS,
    /** Refuses a source that calls System.exit or imports sys. */
    REFUSES_SYSTEM_CALLS,
    /** Is thought, but was not seen, to want the class name and no package. */
    FORM_UNCONFIRMED,
    /** Is known to run on 64-bit Linux. */
    RUNS_ON_LINUX
  }

  /** What an entry of Problem states, each fact by its name. */
  static final class Facts {
    String className = "Main";
    boolean numbered;
    int maxLevel;
    int maxRows;
    int javaRelease;
    int cppStandard;
    int python3Minor;
    int memoryMegabytes;
    int heapMegabytes;
    int stackMegabytes;
    int cppSeconds;
    int javaSeconds;
    int pythonSeconds;
    int nodeSeconds;
    final Set<Habit> habits = EnumSet.noneOf(Habit.class);
  }

  public final int javaRelease;
  public final int cppStandard;
  public final int python3Minor;
  public final int memoryMegabytes;
  public final int heapMegabytes;
  public final int stackMegabytes;
  public final int cppSeconds;
  public final int javaSeconds;
  public final int pythonSeconds;
  public final int nodeSeconds;
  private final Set<Habit> habits;

  Rules(Facts facts) {
    javaRelease = facts.javaRelease;
    cppStandard = facts.cppStandard;
    python3Minor = facts.python3Minor;
    memoryMegabytes = facts.memoryMegabytes;
    heapMegabytes = facts.heapMegabytes;
    stackMegabytes = facts.stackMegabytes;
    cppSeconds = facts.cppSeconds;
    javaSeconds = facts.javaSeconds;
    pythonSeconds = facts.pythonSeconds;
    nodeSeconds = facts.nodeSeconds;
    habits = facts.habits;
  }

  public boolean has(Habit habit) {
    return habits.contains(habit);
  }
}
