package curves.tool.bundle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One source of a submission, split into its imports and the rest. It does not parse Java. It
 * matches patterns, and only against code: never inside a comment or a string.
 */
final class SolverSource {
  private static final String PACKAGE_OR_IMPORT =
      "(?:^[ \t]*)?\\b(?:package\\s+[\\w.]+|import\\s+([\\w.* ]+?))\\s*;\\s*";
  private static final String PUBLIC_BEFORE_A_TYPE =
      "^public (?=(final |abstract )?(class|interface|enum) )";

  private static final String STRING = "\"((?:\\\\.|[^\"\n])*+)\"";
  private static final String CHAR = "'(?:\\\\.|[^'\n])*+'";
  private static final String COMMENT = "//([^\n]*)|/\\*((?s:.*?))\\*/";

  /** Its groups are what is blanked. A char can hide no code, but it can be a double quote. */
  private static final Pattern LITERAL_OR_COMMENT =
      Pattern.compile(STRING + "|" + CHAR + "|" + COMMENT);

  /** Such as "io/CaseReader". */
  final String name;

  /** What follows each "import", such as "java.util.*". */
  final List<String> imports = new ArrayList<>();

  private String text;
  private String code;

  SolverSource(String name, String saved) throws SourceException {
    this.name = name;
    require(saved != null, "there is no such file; keep that name for it");
    require(saved.indexOf('\uFFFD') < 0, "it has a character that is not UTF-8; save it as UTF-8");
    text = saved.replace("\r\n", "\n");
    code = code(text);
    for (Matcher line = matcher(PACKAGE_OR_IMPORT); line.find(); ) {
      if (line.group(1) != null) {
        imports.add(line.group(1));
      }
    }
    replace(PACKAGE_OR_IMPORT, "");
    replace(PUBLIC_BEFORE_A_TYPE, "");
    require(
        !matcher("\\bcurves\\.\\w+\\.[A-Z]").find(),
        "it names a class with \"curves.\" before it; import the class, and use its short name");
  }

  /** Returns the source with the inside of each comment and string blanked, to the same length. */
  static String code(String source) {
    char[] code = source.toCharArray();
    for (Matcher found = LITERAL_OR_COMMENT.matcher(source); found.find(); ) {
      for (int group = 1; group <= found.groupCount(); group++) {
        if (found.group(group) != null) {
          Arrays.fill(code, found.start(group), found.end(group), ' ');
        }
      }
    }
    return new String(code);
  }

  /** Returns the classes with their comments. None is public, as only one of a file may be. */
  String classes() {
    return text.trim() + "\n";
  }

  String folder() {
    return name.substring(0, name.indexOf('/'));
  }

  String className() {
    return name.substring(name.indexOf('/') + 1);
  }

  /** Returns the words of the code, in the order of their first use. */
  Set<String> words() {
    return new LinkedHashSet<>(Arrays.asList(code.split("\\W+")));
  }

  /** Puts plain text in the place of every match, and returns whether there was one. */
  boolean replace(String regex, String replacement) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Matcher match = matcher(regex); match.find(); copied = match.end()) {
      result.append(text, copied, match.start()).append(replacement);
    }
    if (copied == 0) {
      return false;
    }
    text = result + text.substring(copied);
    code = code(text);
    return true;
  }

  private Matcher matcher(String regex) {
    return Pattern.compile(regex, Pattern.MULTILINE).matcher(code);
  }

  /** The remedy tells the user what to write. */
  void require(boolean understood, String remedy) throws SourceException {
    if (!understood) {
      throw new SourceException("cannot bundle src/main/java/curves/" + name + ".java: " + remedy);
    }
  }
}
