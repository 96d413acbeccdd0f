package curves.tool.program;

import curves.tool.problem.Rules;
import curves.tool.problem.Rules.Habit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Internal. The languages of a source file: all that differs between them is in this table. */
public enum Language {
  // spotless:off
  JAVA(".java", it -> {
    it.program = JavaProgram::new;
    it.seconds = rules -> rules.javaSeconds;
    it.redirect = "\\bSystem\\s*\\.\\s*setIn\\s*\\(";
    it.outOfMemory = "OutOfMemoryError";
    it.outOfStack = "StackOverflowError";
    it.notes = notes -> {
      notes.add("\\bpackage\\b", "refuses a package line; remove it");
      notes.addIf(Habit.REFUSES_SYSTEM_CALLS, "\\bSystem\\s*\\.\\s*exit\\s*\\(",
          "refuses System.exit; return from main instead");
    };
  }),
  PYTHON(".py", it -> {
    it.seconds = rules -> rules.pythonSeconds;
    it.tools = "python3 python py";
    it.probe = "-c import sys; assert sys.version_info[0] > 2; print(sys.executable)";
    it.build = "TOOL -m py_compile SOURCE";
    it.run = "TOOL SOURCE";
    it.comments = "#.*";
    it.longStrings = "(?s:\"\"\".*?\"\"\"|'''.*?''')";
    it.inUtf8 = text -> text.replaceAll("(?m)^(\\s*#.*)coding[:=]", "$1");
    it.redirect = "\\bstdin\\s*=\\s*(\\w+\\.)?(open|StringIO)\\(";
    it.outOfMemory = "MemoryError";
    it.outOfStack = "RecursionError";
    it.notes = notes -> notes.addIf(Habit.REFUSES_SYSTEM_CALLS,
        "(^|[;:])[ \t]*(import[ \t]+([\\w. ]+,[ \t]*)*|from[ \t]+)sys\\b",
        "refuses \"import sys\"; remove it, and read with input()");
  }),
  CPP(".cpp .cc .cxx", it -> {
    compiled(it);
    it.tools = "g++ clang++";
    it.build = "TOOL -O2 -std=gnu++17 -w MACROS SOURCE -o BINARY";
    it.outOfMemory = "bad_alloc";
  }),
  C(".c", it -> {
    compiled(it);
    it.tools = "gcc clang";
    it.build = "TOOL -O2 -std=gnu11 -w MACROS SOURCE -o BINARY -lm";
  }),
  JAVASCRIPT(".js", it -> {
    it.seconds = rules -> rules.nodeSeconds;
    it.tools = "node nodejs";
    it.probe = "-p process.execPath";
    it.build = "TOOL --check SOURCE";
    it.run = "TOOL SOURCE";
    it.redirect = "\\breadFileSync\\s*\\(\\s*[\"'`]";
    it.outOfMemory = "out of memory";
    it.outOfStack = "call stack size";
  });
  // spotless:on

  /** What an entry states. A pattern that it leaves out never matches. */
  static final class Traits {
    private static final String NEVER = "(?!)";

    SourceProgram.Builder program = ToolProgram::new;
    ToIntFunction<Rules> seconds = rules -> Rules.UNKNOWN;

    /**
     * In order of preference. The first is taken on which the probe, a flag and its value, works.
     */
    String tools;

    String probe = "--version";

    /** Commands, in which ToolProgram fills in the words in capitals. */
    String build;

    String run = "BINARY";
    String comments = "//.*|(?s:/\\*.*?\\*/)";
    String longStrings = "(?s:\"\"\".*?\"\"\")";

    /** Removes what a source says of its encoding, because the copy that runs is UTF-8. */
    UnaryOperator<String> inUtf8 = text -> text;

    /** Matches a statement that replaces standard input. */
    String redirect = NEVER;

    String outOfMemory = NEVER;
    String outOfStack = NEVER;
    Consumer<SourceNotes> notes = none -> {};
  }

  final List<String> endings;
  final Traits traits = new Traits();

  Language(String endings, Consumer<Traits> entry) {
    this.endings = Arrays.asList(endings.split(" "));
    entry.accept(traits);
  }

  /** What C and C++ share. */
  private static void compiled(Traits it) {
    it.seconds = rules -> rules.cppSeconds;
    it.redirect = "\\bfreopen\\s*\\(.*stdin";
  }

  /** Returns the language that a file's name stands for, or null. */
  public static Language of(String file) {
    String ending = file.substring(Math.max(0, file.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(it -> it.endings.contains(ending)).findAny().orElse(null);
  }

  @Override
  public String toString() {
    return endings.get(0);
  }
}
