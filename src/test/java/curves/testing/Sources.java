package curves.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads sources and docs. */
public final class Sources {
  private Sources() {}

  /** Git on Windows may check text out with CRLF. */
  public static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n");
  }

  public static String withoutComments(String java) {
    return java.replaceAll("(\"[^\"\n]*\")|//.*|(?s:/\\*.*?\\*/)", "$1");
  }
}
