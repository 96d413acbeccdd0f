package curves.tool.program;

import curves.tool.problem.Problem;
import curves.tool.problem.Rules.Habit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a judge would hold against a source, whatever it prints. */
final class SourceNotes {
  private static final Pattern STILL_STDIN =
      Pattern.compile(
          "/dev/stdin|/dev/fd/0|System\\.in\\b|\\(\\s*(0|NULL|nullptr)\\s*[,)]|stdin\\.");
  private static final Pattern FALLBACK = Pattern.compile(".*\\s*}?\\s*\\b(catch|except)\\b");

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

  /** Returns a note on the first line that surely replaces standard input, or null. */
  String redirect() {
    String[] text = source.text.split("\n", -1);
    Matcher call = Pattern.compile(source.language.traits.redirect).matcher(source.code);
    while (call.find()) {
      int line = source.lineAt(call.start());
      // To the last bracket of the code, so that a comment after it does not count.
      String rest = source.code.substring(call.start()).split("\n")[0];
      String statement =
          source.text.substring(call.start(), call.start() + rest.lastIndexOf(')') + 1);
      // A try round this call alone falls back on standard input when the file is missing.
      boolean fallsBack = FALLBACK.matcher(source.code.substring(call.start())).lookingAt();
      if (!STILL_STDIN.matcher(statement).find()
          && !fallsBack
          && runsOnTheJudge(call.start(), text)) {
        return "line "
            + line
            + ": this takes the place of standard input, so the judge's input is never read."
            + " Remove it, and read standard input.";
      }
    }
    return null;
  }

  /** Of all conditions, only "not ONLINE_JUDGE" is understood. Any other may be false. */
  private boolean runsOnTheJudge(int offset, String[] text) {
    String[] code = source.code.substring(0, offset).split("\n", -1);
    int indent = Integer.MAX_VALUE;
    int closedDirectives = 0;
    for (int i = code.length - 1; i >= 0; i--) {
      String line = code[i].trim();
      boolean condition = false;
      if (line.matches("#\\s*endif.*")) {
        closedDirectives++;
      } else if (line.matches("#\\s*if.*") && closedDirectives > 0) {
        closedDirectives--;
      } else if (line.startsWith("#")) {
        condition = closedDirectives == 0 && line.matches("#\\s*(if|el).*");
      } else if ((!line.isEmpty() || i == code.length - 1) && indentOf(text[i]) < indent) {
        indent = indentOf(text[i]);
        condition = line.matches(".*(\\b(if|elif|else)\\b|\\?).*") && !line.contains("__name__");
      }
      boolean offJudge =
          text[i].matches(".*((ifndef|!\\s*defined)\\W*ONLINE_JUDGE|JUDGE\"\\) *== *null).*");
      if (condition && (!offJudge || problem.rules.has(Habit.DEFINES_MACROS))) {
        return false;
      }
    }
    return true;
  }

  private static int indentOf(String line) {
    return line.replaceFirst("\\S.*", "").length();
  }
}
