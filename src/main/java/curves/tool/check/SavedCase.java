package curves.tool.check;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps a failing input with its right output. */
final class SavedCase {
  private SavedCase() {}

  /** Writes NAME.in and NAME.out under the first number that is free, and returns the former. */
  static Path write(Trial trial, Path folder, String stem) throws IOException {
    Files.createDirectories(folder);
    for (int number = 1; ; number++) {
      Path in = folder.resolve(stem + "-" + number + ".in");
      Path out = folder.resolve(stem + "-" + number + ".out");
      if (!Files.exists(in, NOFOLLOW_LINKS) && !Files.exists(out, NOFOLLOW_LINKS)) {
        Files.write(in, trial.input.bytes(), CREATE_NEW);
        Files.write(out, trial.expected.getBytes(US_ASCII), CREATE_NEW);
        return in;
      }
    }
  }
}
