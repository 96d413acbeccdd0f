package curves.tool;

import curves.io.InputException;
import curves.tool.explain.Explanation;
import curves.tool.problem.Problem;
import curves.tool.text.Printable;
import curves.tool.text.WholeFile;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file that --svg names. */
final class PictureFile {
  private PictureFile() {}

  /**
   * "--svg FILE" is an easy slip for "FILE --svg OUT.svg", and must not cost the user that file.
   */
  static void refuseToLose(Path svg, Problem problem, Arguments arguments)
      throws UsageException, IOException {
    if (!Files.isRegularFile(svg)) {
      return;
    } else if (!svg.toString().matches("(?is).*\\.svg")) {
      throw arguments.misuse("--svg would replace " + svg + ", which is not an .svg file");
    } else if (Files.isSymbolicLink(svg)) {
      throw arguments.misuse("--svg would replace the file that the link " + svg + " points to");
    }
    // Its content tells, because the input can also come through a pipe, under no name.
    try (InputStream old = new FileInputStream(svg.toFile())) {
      Explanation.read(problem, old, new PrintStream(new ByteArrayOutputStream()));
    } catch (InputException noInput) {
      return;
    }
    throw arguments.misuse("--svg would replace " + svg + ", which holds an input");
  }

  static void write(Path svg, Explanation explanation, PrintStream err) throws IOException {
    WholeFile.replace(svg, explanation.svg());
    if (svg.toString().matches("(?is).*\\.(png|jpe?g|gif|pdf)")) {
      err.print(Printable.line("warning: " + svg + " holds SVG; name it .svg to open it") + "\n");
    }
  }
}
