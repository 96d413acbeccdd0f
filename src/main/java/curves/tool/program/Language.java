package curves.tool.program;

import curves.tool.problem.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;

/** Internal. The languages of a source file: all that differs between them is in this table. */
public enum Language {
  // spotless:off
  //  endings, time limit, tools in order of preference, what a working tool can do,
  //  how to build and how to run, a statement that replaces standard input.
  // TOOL, SOURCE and BINARY are filled in, and MACROS become -D flags. JavaBuild does Java's part.
  JAVA(".java", rules -> rules.javaSeconds, "", "",
      "", "", "\\bSystem\\s*\\.\\s*setIn\\s*\\("),
  PYTHON(".py", rules -> rules.pythonSeconds, "python3 python py",
      "-c import sys; assert sys.version_info[0] > 2; print(sys.executable)",
      "TOOL -m py_compile SOURCE", "TOOL SOURCE", "\\bstdin\\s*=\\s*(\\w+\\.)?(open|StringIO)\\("),
  CPP(".cpp .cc .cxx", rules -> rules.cppSeconds, "g++ clang++", "--version",
      "TOOL -O2 -std=gnu++17 -w MACROS SOURCE -o BINARY", "BINARY", "\\bfreopen\\s*\\(.*stdin"),
  C(".c", rules -> rules.cppSeconds, "gcc clang", "--version",
      "TOOL -O2 -std=gnu11 -w MACROS SOURCE -o BINARY -lm", "BINARY", "\\bfreopen\\s*\\(.*stdin"),
  JAVASCRIPT(".js", rules -> rules.nodeSeconds, "node nodejs", "-p process.execPath",
      "TOOL --check SOURCE", "TOOL SOURCE", "\\breadFileSync\\s*\\(\\s*[\"'`]");
  // spotless:on

  final List<String> endings;
  final ToIntFunction<Rules> seconds;
  final List<String> tools;
  final List<String> probe;
  final List<String> build;
  final List<String> run;
  final String redirect;

  Language(
      String endings,
      ToIntFunction<Rules> seconds,
      String tools,
      String probe,
      String build,
      String run,
      String redirect) {
    this.endings = words(endings);
    this.seconds = seconds;
    this.tools = words(tools);
    this.probe = Arrays.asList(probe.split(" ", 2));
    this.build = words(build);
    this.run = words(run);
    this.redirect = redirect;
  }

  /** Returns the language that a file's name stands for, or null. */
  public static Language of(String file) {
    String ending = file.substring(Math.max(0, file.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
    return Arrays.stream(values()).filter(it -> it.endings.contains(ending)).findAny().orElse(null);
  }

  private static List<String> words(String text) {
    return Arrays.asList(text.split(" "));
  }

  @Override
  public String toString() {
    return endings.get(0);
  }
}
