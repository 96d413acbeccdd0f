package curves.tool.bundle;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One source of a submission, split into its imports and the rest. It looks at lines, not Java. */
final class SolverSource {
  private static final Pattern PACKAGE_OR_IMPORT =
      Pattern.compile("(?m)(?:^|\\G)[ \t]*(?:package\\s+[\\w.]+|import\\s+([\\w.* ]+?))\\s*;\\s*");
  private static final String PUBLIC_BEFORE_A_TYPE =
      "(?m)^public (?=(final |abstract )?(class|interface|enum) )";
  private static final String LITERAL_OR_COMMENT =
      "\"(?:\\\\.|[^\"\n])*+\"|'\\\\?.'|//.*|/\\*(?s:.*?)\\*/";

  /** Such as "io/CaseReader". */
  final String name;

  /** What follows each "import", such as "java.util.*". */
  final List<String> imports = new ArrayList<>();

  /** The classes with their comments. None is public, as only one class of a file may be. */
  String classes;

  SolverSource(String name, String saved) throws IOException {
    this.name = name;
    require(saved.indexOf('\uFFFD') < 0, "it has a character that is not UTF-8; save it as UTF-8");
    Matcher line = PACKAGE_OR_IMPORT.matcher(saved.replace("\r\n", "\n"));
    while (line.find()) {
      if (line.group(1) != null) {
        imports.add(line.group(1));
      }
    }
    classes = line.replaceAll("").replaceAll(PUBLIC_BEFORE_A_TYPE, "").trim() + "\n";
    require(
        !Pattern.compile("\\bcurves\\.\\w+\\.[A-Z]").matcher(code()).find(),
        "it names a class with \"curves.\" before it; import the class, and use its short name");
  }

  String folder() {
    return name.substring(0, name.indexOf('/'));
  }

  String className() {
    return name.substring(name.indexOf('/') + 1);
  }

  /** Returns the words of the code, in the order of their first use. */
  Set<String> words() {
    return new LinkedHashSet<>(Arrays.asList(code().split("\\W+")));
  }

  private String code() {
    return classes.replaceAll(LITERAL_OR_COMMENT, " ");
  }

  /** Replaces the first match. If there is none, the remedy tells the user what to write. */
  void replace(String regex, String replacement, String remedy) throws IOException {
    Matcher match = Pattern.compile(regex, Pattern.MULTILINE).matcher(classes);
    require(match.find(), remedy);
    classes = match.replaceFirst(replacement);
  }

  void require(boolean understood, String remedy) throws IOException {
    if (!understood) {
      throw new IOException("cannot bundle src/main/java/curves/" + name + ".java: " + remedy);
    }
  }
}
