package curves.tool.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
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

  /** Returns flags that a C compiler and a JVM both take. */
  public List<String> macros() {
    return has(Habit.DEFINES_MACROS)
        ? Arrays.asList("-DONLINE_JUDGE=1", "-DBOJ=1")
        : Arrays.asList();
  }

  /** Returns the options that make this JVM like the judge's, but for the size of the heap. */
  public List<String> javaOptions() {
    List<String> options = new ArrayList<>(macros());
    options.addAll(withoutJvmWarnings());
    if (stackMegabytes != UNKNOWN) {
      options.add("-Xss" + stackMegabytes + "m");
    }
    // A small young generation leaves nearly the whole heap to one large array, on any machine.
    options.addAll(Arrays.asList("-XX:+UseSerialGC", "-Xmn16m"));
    // Searching a large stack for reserved frames would turn endless recursion into a timeout.
    options.addAll(Arrays.asList("-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"));
    options.add("-XX:-UsePerfData"); // a killed JVM would leave that file behind
    // Each of these is read by some versions of the JDK.
    for (String name : "file stdout stderr sun.stdout sun.stderr".split(" ")) {
      options.add("-D" + name + ".encoding=UTF-8");
    }
    options.add("-Duser.language=en"); // In some languages, printf has other digits.
    options.add("-Duser.name=judge"); // Java does not take the login name from the environment.
    return options;
  }

  /** Returns options for this JVM. HotSpot warns on stdout, in some containers at every start. */
  public static List<String> withoutJvmWarnings() {
    return withoutJvmWarnings(System.getProperty("java.vm.name"));
  }

  /** JDK 8 does not know -Xlog, and OpenJ9 would answer it on stderr. */
  static List<String> withoutJvmWarnings(String jvmName) {
    return jvmName.contains("J9")
        ? Arrays.asList()
        : Arrays.asList("-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable");
  }
}
