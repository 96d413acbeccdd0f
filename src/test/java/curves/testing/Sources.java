package curves.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Looks at sources and docs, so that a failure shows one line and not a whole file. */
public final class Sources {
  private Sources() {}

  /** Git on Windows may check text out with CRLF. */
  public static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n");
  }

  public static String withoutComments(String java) {
    return java.replaceAll("(\"[^\"\n]*\")|//.*|(?s:/\\*.*?\\*/)", "$1");
  }

  public static void assertNoLineHas(String text, String regex, String rule) {
    Pattern forbidden = Pattern.compile(regex);
    for (String line : text.split("\n")) {
      if (forbidden.matcher(line).find()) {
        fail("%s:%n%s", rule, line);
      }
    }
  }
}
