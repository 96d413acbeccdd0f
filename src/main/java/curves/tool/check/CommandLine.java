package curves.tool.check;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a command for the user to paste, in which every word stays one word of text. */
final class CommandLine {
  private CommandLine() {}

  /** Returns the command that runs this jar, where it is now, with these arguments. */
  static String of(List<String> arguments) {
    boolean windows = File.separatorChar == '\\';
    String path = System.getProperty("java.class.path");
    String jar = path.endsWith(".jar") && !path.contains(File.pathSeparator) ? path : "curves.jar";
    return ("java -jar " + quote(jar, windows) + " ")
        + arguments.stream().map(it -> quote(it, windows)).collect(Collectors.joining(" "));
  }

  static String quote(String word, boolean windows) {
    String plain = "\\p{L}\\d_./:=+\\-" + (windows ? "\\\\" : "");
    if (word.matches("[" + plain + "]+")) {
      return word;
    } else if (!windows) {
      return "'" + word.replace("'", "'\\''") + "'";
    }
    // Both shells of Windows read double quotes, but only PowerShell has quotes that expand
    // nothing.
    return word.matches("[" + plain + " ()]+") && !word.endsWith("\\")
        ? '"' + word + '"'
        : "'" + word.replaceAll("['\u2018-\u201B]", "$0$0") + "'";
  }
}
