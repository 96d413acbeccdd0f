package curves.tool.program;

import curves.tool.text.SavedText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The user's source file, and its code without the comments and strings that only look like it. */
final class Source {
  private static final int MAX_MEGABYTES = 16;
  private static final String STRINGS = quoted("\"") + "|" + quoted("'") + "|`[^`]*+`";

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
    String copy = language.traits.inUtf8.apply(text);
    // The judges have /dev/stdin, and Windows does not.
    return new File("/dev/stdin").exists() ? copy : copy.replace("/dev/stdin", Runner.STDIN);
  }

  /** Returns the first line, from 1, at which the code matches, or 0 if there is none. */
  int find(String regex) {
    Matcher match = Pattern.compile(regex, Pattern.MULTILINE).matcher(code);
    return match.find() ? lineAt(match.start()) : 0;
  }

  int lineAt(int offset) {
    return code.substring(0, offset).split("\n", -1).length;
  }

  /** Possessive, because a plain alternation overflows the stack on a long string. */
  private static String quoted(String quote) {
    return "Q[^Q\\\\\n]*+(?:\\\\.[^Q\\\\\n]*+)*+Q".replace("Q", quote);
  }
}
