package curves.tool.program;

import static java.util.stream.Collectors.toList;

import curves.tool.problem.Problem;
import curves.tool.problem.Rules;
import curves.tool.problem.Rules.Habit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The languages of a source file, with the commands and patterns of each. ToolProgram follows an
 * entry. Java has its own JavaProgram, because this JDK compiles it.
 */
public enum Language {
  // spotless:off
  JAVA(".java", it -> {
    it.program = JavaProgram::new;
    it.seconds = rules -> rules.javaSeconds;
    it.longStrings = Source.quoted("\"\"\"");
    it.otherInput = "\\b(setIn|new\\s++[\\w.]{0,20}(File\\w{0,11}|StringReader))\\s*+\\(";
    it.missingFile = "FileNotFound|NoSuchFile|Not a directory";
    it.outOfMemory = "OutOfMemoryError";
    it.outOfStack = "StackOverflowError";
    it.notes = notes -> {
      notes.add("\\bpackage\\b", "refuses a package line; remove it");
      notes.addIf(Habit.REFUSES_SYSTEM_CALLS, "\\bSystem\\s*+\\.\\s*+exit\\s*+\\(",
          "refuses System.exit; return from main instead");
    };
  }),
  PYTHON(".py", it -> {
    it.seconds = rules -> rules.pythonSeconds;
    it.versions = rules -> Arrays.asList("" + rules.python3Minor);
    it.tools = "python3 python py";
    it.probe = "-c import sys; assert sys.version_info[0] > 2; print(sys.executable)";
    it.helper = "older.py";
    it.build = "TOOL -m py_compile SOURCE";
    it.run = "TOOL SOURCE";
    it.olderRun = "TOOL older.py SOURCE VERSION JUDGE";
    it.comments = "#.*";
    it.longStrings = Source.quoted("\"\"\"") + "|" + Source.quoted("'''");
    it.rewrite = text -> text.replaceAll("(?m)^([ \t]*+#.*)coding[:=]", "$1")
        .replaceAll("(?<=if |not |and |or |= )sys\\.platform(?= ?[=!]=|\\.startswith)", "'linux'");
    it.otherInput = "\\b(open|StringIO)\\(";
    it.missingFile = "FileNotFoundError|NotADirectoryError";
    it.outOfMemory = "MemoryError";
    it.outOfStack = "RecursionError";
    it.notes = notes -> notes.addIf(Habit.REFUSES_SYSTEM_CALLS,
        "(^|[;:])[ \t]*+(import[ \t]([\\w., \t]*,)?|from[ \t])[ \t]*+sys\\b",
        "refuses \"import sys\"; remove it, and read with input()");
  }),
  CPP(".cpp .cc .cxx", it -> {
    compiled(it, "-std=gnu++VERSION -Wreturn-type -Wno-register -Wno-c++11-narrowing");
    it.versions = rules -> Stream.of(rules.cppStandard, 17, 20, 14)
        .filter(year -> year != Rules.UNKNOWN).distinct().map(year -> "" + year).collect(toList());
    it.otherVersion = (problem, built) -> problem.rules.cppStandard == Rules.UNKNOWN ? null
        : problem.judge + " has C++" + problem.rules.cppStandard
            + ", where this does not compile. It was built as C++" + built;
    it.tools = "g++ clang++";
    it.outOfMemory = "bad_alloc";
  }),
  C(".c", it -> {
    compiled(it, "-std=gnu11 -Wno-return-type -Wno-implicit-function-declaration -Wno-implicit-int"
        + " -Wno-incompatible-pointer-types -Wno-int-conversion -Wno-return-mismatch");
    it.tools = "gcc clang";
    it.asCpp = "TOOL -x c++ -fsyntax-only -w -fsigned-char -idirafter fallback SOURCE";
  }),
  JAVASCRIPT(".js", it -> {
    it.seconds = rules -> rules.nodeSeconds;
    it.tools = "node nodejs";
    it.probe = "-p process.execPath";
    it.helper = "judge.cjs";
    it.versions = rules -> Arrays.asList("commonjs", "module");
    it.otherVersion = (problem, built) ->
        "this is an ES module, which Baekjoon's node 16 does not run. Use require, not import";
    it.packageJson = "{\"type\": \"VERSION\"}";
    it.build = "TOOL --check SOURCE";
    it.run = "STACK TOOL NODE_STACK judge.cjs SOURCE";
    it.longStrings = Source.quoted("`");
    it.otherInput = "\\b(readFileSync|createReadStream)\\s*+\\(";
    it.missingFile = "ENOENT|ENOTDIR";
    it.outOfMemory = "out of memory";
    it.outOfStack = "call stack size";
  });
  // spotless:on

  /** What an entry states. A pattern that it leaves out never matches. */
  static final class Traits {
    private static final String NEVER = "(?!)";

    SourceProgram.Builder program = ToolProgram::new;
    ToIntFunction<Rules> seconds = rules -> Rules.UNKNOWN;
    Function<Rules, List<String>> versions = rules -> Arrays.asList(""); // the judge's comes first
    BiFunction<Problem, String, String> otherVersion; // a note if it took a later one, or null
    String packageJson; // node would otherwise obey one in any folder above ours
    String tools; // the first is taken on which the probe, a flag and its value, works
    String probe = "--version";
    String helper; // a resource that is copied beside the source

    // Commands, in which ToolProgram fills in the words in capitals.
    String build;
    String run;
    String inspectingBuild;
    String inspectingRun;
    String olderRun; // finds what the judge's older version lacks
    String asCpp;

    // Patterns over the source, and over stderr. Each must take linear time.
    String comments = "//.*|/\\*(?s:.*?)(?:\\*/|\\z)";
    String longStrings = NEVER;
    String otherInput = NEVER;
    String missingFile = NEVER;
    String outOfMemory = NEVER;
    String outOfStack = NEVER;

    UnaryOperator<String> rewrite = text -> text; // for a copy in UTF-8, as if on Linux
    Consumer<SourceNotes> notes = none -> {};
  }

  final List<String> endings;
  final Traits traits = new Traits();

  Language(String endings, Consumer<Traits> entry) {
    this.endings = Arrays.asList(endings.split(" "));
    entry.accept(traits);
  }

  /**
   * What C and C++ share. The -Wno flags allow what a new compiler refuses and a judge does not.
   */
  private static void compiled(Traits it, String flags) {
    String rest = " -fsigned-char -idirafter fallback MACROS SYSTEM SOURCE -lm -o ";
    it.seconds = rules -> rules.cppSeconds;
    it.helper = "fallback/bits/stdc++.h";
    // Without -w, a dozen warnings would push an error out of the lines that are shown.
    it.build = "TOOL -O2 " + flags + " -w" + rest + "BINARY";
    it.run = "STACK BINARY";
    // Of very long messages only the two ends are kept, so an error must be the last of them.
    it.inspectingBuild =
        "TOOL -fsanitize=undefined -Wformat -Wfatal-errors " + flags + rest + "SECOND";
    it.inspectingRun = "STACK SECOND";
    it.otherInput = "\\b(f(re)?open\\s*+\\(|ifstream\\b)";
    it.notes =
        notes -> {
          notes.onWindows("\\b(f?scanf_s|sscanf_s)\\b", "scanf_s does not exist; use scanf");
          notes.onWindows("\\b__int64\\b", "__int64 does not exist; use long long");
          notes.onWindows(
              "(?<!\\blong\\s{1,9})\\blong\\b(?!\\s++(long|double))",
              "a plain long has 64 bits. Here it has 32, so a failure may be false; use long long");
        };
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
