package curves.bench;

import curves.testing.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A program that the benchmark runs as a whole process, from a file to a file. */
final class Contender {
  static final File FOLDER = new File("target/benchmark");

  private static final File OUTPUT = new File(FOLDER, "output");
  private static final File GNU_TIME = new File("/usr/bin/time");

  private final List<String> arguments;

  Contender(String classPath, String mainClass) {
    arguments = Arrays.asList("-cp", classPath, mainClass);
  }

  double millis(File input) throws IOException, InterruptedException {
    return run(input, Run.JAVA);
  }

  byte[] output(File input, String heap) throws IOException, InterruptedException {
    run(input, Run.java(heap).toArray(new String[0]));
    return Files.readAllBytes(OUTPUT.toPath());
  }

  /** Returns the peak resident memory, or NaN where GNU time is not there to measure it. */
  double megabytes(File input) throws IOException, InterruptedException {
    if (!GNU_TIME.exists() || !System.getProperty("os.name").equals("Linux")) {
      return Double.NaN;
    }
    File report = new File(FOLDER, "kilobytes");
    run(input, GNU_TIME.getPath(), "-f", "%M", "-o", report.getPath(), Run.JAVA);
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
