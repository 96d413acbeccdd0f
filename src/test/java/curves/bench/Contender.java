package curves.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A program that the benchmark runs as a whole process, from a file to a file. */
final class Contender {
  static final File FOLDER = new File("target/benchmark");
  static final String BIN = Paths.get(System.getProperty("java.home"), "bin") + File.separator;

  private static final File OUTPUT = new File(FOLDER, "output");
  private static final File GNU_TIME = new File("/usr/bin/time");

  private final List<String> arguments = new ArrayList<>();

  Contender(String classPath, String... mainAndArguments) {
    arguments.addAll(Arrays.asList("-cp", classPath));
    arguments.addAll(Arrays.asList(mainAndArguments));
  }

  double millis(File input) throws IOException, InterruptedException {
    return run(input, BIN + "java");
  }

  byte[] output(File input, String heap) throws IOException, InterruptedException {
    run(input, BIN + "java", heap);
    return Files.readAllBytes(OUTPUT.toPath());
  }

  /** Returns the peak resident memory, or NaN where GNU time is not there to measure it. */
  double megabytes(File input) throws IOException, InterruptedException {
    if (!GNU_TIME.exists() || !System.getProperty("os.name").equals("Linux")) {
      return Double.NaN;
    }
    File report = new File(FOLDER, "kilobytes");
    run(input, GNU_TIME.getPath(), "-f", "%M", "-o", report.getPath(), BIN + "java");
    return Double.parseDouble(Files.readAllLines(report.toPath()).get(0)) / 1024;
  }

  private double run(File input, String... launcher) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(Arrays.asList(launcher));
    command.addAll(arguments);
    ProcessBuilder builder =
        new ProcessBuilder(command).inheritIO().redirectInput(input).redirectOutput(OUTPUT);
    // Freeing the last run's output must not count against this one.
    Files.deleteIfExists(OUTPUT.toPath());
    long start = System.nanoTime();
    if (builder.start().waitFor() != 0) {
      throw new IOException("failed: " + command);
    }
    return (System.nanoTime() - start) / 1e6;
  }
}
