package curves.tool.program;

import curves.tool.text.SavedText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The user's source file, and its code without the comments and strings that only look like it. */
final class Source {
  private static final int MAX_MEGABYTES = 16;
  private static final String STRINGS = quoted("\"") + "|" + quoted("'");

  /**
   * A pattern for the path of standard input. A longer path, such as dev/stdin/a.txt, is a file.
   */
  static final String STDIN_PATH = "dev/stdin(?![\\w./-])";

  final Path file;
  final Language language;
  final String text;

  /** The text with its comments blanked, and its strings but for their opening quotes. */
  final String code;

  Source(Path file) throws IOException {
    this.file = file;
    Language named = Language.of(file.toString());
    language = named == null ? Language.JAVA : named;
    text = SavedText.read(file, MAX_MEGABYTES);
    char[] chars = text.toCharArray();
    String strings = language.traits.longStrings + "|" + STRINGS;
    Matcher inert = Pattern.compile("(" + language.traits.comments + ")|" + strings).matcher(text);
    while (inert.find()) {
      for (int i = inert.start() + (inert.start(1) < 0 ? 1 : 0); i < inert.end(); i++) {
        chars[i] = chars[i] == '\n' ? '\n' : ' ';
      }
    }
    code = new String(chars);
  }

  /** Returns the text as it must be to run from a UTF-8 copy on this system. */
  String portable() {
    String copy = language.traits.rewrite.apply(text);
    // The judges have /dev/stdin. Windows does not, so there the copy opens the input's file.
    return Runner.ON_WINDOWS ? copy.replaceAll("(?<![\\w.])/dev/stdin", Runner.STDIN) : copy;
  }

  boolean readsInputFromAFile() {
    String start = Runner.ON_WINDOWS ? "" : "((?<!/)|\\./)";
    return Pattern.compile(start + STDIN_PATH).matcher(text).find();
  }

  /** Returns the first line, from 1, at which the code matches, or 0 if there is none. */
  int find(String regex) {
    Matcher match = Pattern.compile(regex, Pattern.MULTILINE).matcher(code);
    return match.find() ? lineAt(match.start()) : 0;
  }

  int lineAt(int offset) {
    return 1 + (int) code.chars().limit(offset).filter(c -> c == '\n').count();
  }

  /** A pattern for a string. Its end is optional, so that no start is ever tried in vain. */
  static String quoted(String quote) {
    String plain = quote.length() == 1 && !quote.equals("`") ? "[^\\\\\n]" : "[^\\\\]";
    return quote + "(?:(?!" + quote + ")" + plain + "|\\\\(?s:.))*+(?:" + quote + ")?";
  }
}
