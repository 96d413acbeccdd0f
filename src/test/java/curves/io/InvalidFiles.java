package curves.io;

import curves.testing.CaseFolder;
import curves.testing.Run;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;

/** Inputs that were written to be refused. Each name starts with its solver's. */
final class InvalidFiles {
  private static final Path FOLDER = Paths.get("src/test/resources/invalid");

  private InvalidFiles() {}

  static List<String> names() throws IOException {
    return new CaseFolder(FOLDER).inputs();
  }

  static Run solve(String name) throws IOException {
    try (InputStream in = Files.newInputStream(FOLDER.resolve(name + ".in"))) {
      return Run.solver(name.split("-")[0], in);
    }
  }
}
