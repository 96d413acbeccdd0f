package curves.tool.program;

import curves.tool.problem.Problem;
import curves.tool.problem.Rules.Habit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a judge would hold against a source, whatever it prints. */
final class SourceNotes {
  private static final Pattern NO_OTHER_INPUT =
      Pattern.compile(
          Source.STDIN_PATH
              + "|/dev/fd/0|System\\.in\\b|(?<![/\"'])stdin\\.|\\( ?(0|NULL|nullptr) ?[,)]|stdout|[\"']w[\"']|Output|Writer");

  final List<String> lines = new ArrayList<>();
  private final Problem problem;
  private final Source source;

  SourceNotes(Problem problem, Source source) {
    this.problem = problem;
    this.source = source;
    source.language.traits.notes.accept(this);
  }

  void addIf(Habit habit, String code, String reaction) {
    add(problem.rules.has(habit) ? source.find(code) : 0, reaction);
  }

  void add(String code, String reaction) {
    add(source.find(code), reaction);
  }

  /** Adds what the judge does about a line, unless that line is 0. */
  void add(int line, String reaction) {
    String doubt = problem.rules.has(Habit.FORM_UNCONFIRMED) ? " probably " : " ";
    if (line > 0) {
      lines.add("line " + line + ": " + problem.judge + doubt + reaction + ".");
    }
  }

  /** Notes code that works otherwise on the judge, unless the source may see to that itself. */
  void onWindows(String code, String difference) {
    String ownCare =
        "^[ \t]*+#[ \t]*+(if(?!ndef ONLINE_JUDGE)|define[ \t]++" + code + ")|\\b__int64[ \t]*+;";
    int line = Runner.ON_WINDOWS && source.find(ownCare) == 0 ? source.find(code) : 0;
    String runs =
        problem.rules.has(Habit.RUNS_ON_LINUX) ? " runs on" : " is assumed by check to run on";
    if (line > 0) {
      lines.add("line " + line + ": " + problem.judge + runs + " Linux, where " + difference + ".");
    }
  }

  /** Returns the note for a program that was seen not to read, or null if no line shows why. */
  String redirect() {
    Matcher call = Pattern.compile(source.language.traits.otherInput).matcher(source.code);
    while (call.find()) {
      // To the last bracket of the code on this line, so that a comment after it does not count.
      int reach = Math.min(source.code.length(), call.start() + 200);
      String rest = source.code.substring(call.start(), reach).split("\n")[0];
      String statement =
          source.text.substring(call.start(), call.start() + rest.lastIndexOf(')') + 1);
      if (!NO_OTHER_INPUT.matcher(statement).find()) {
        boolean ourDefault =
            !problem.rules.has(Habit.DEFINES_MACROS) && source.text.contains("ONLINE_JUDGE");
        return ("line "
                + source.lineAt(call.start())
                + ": the program never reads standard input, and this line takes input from elsewhere. Remove it, and read standard input.")
            + (ourDefault
                ? " It is not known whether "
                    + problem.judge
                    + " defines ONLINE_JUDGE. By our default, it does not."
                : "");
      }
    }
    return null;
  }
}
