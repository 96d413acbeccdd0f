package curves.tool.check;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import curves.tool.explain.Explanation;
import curves.tool.problem.Input;
import curves.tool.problem.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Puts a failure before the user, as text or as a saved case. */
final class Report {
  private static final int EXTRA_LINES = 15;
  private static final int MAX_WIDTH = 200;
  private static final int SCREEN_LINES = 50;
  private static final int SCREEN_COLUMNS = 120;

  private Report() {}

  static String text(Trial found, Trial smallest, Trial again, long seed) {
    StringBuilder text = new StringBuilder(smallest.verdict.label);
    if (smallest.verdict == Verdict.CRASH) {
      text.append(": exit status ").append(smallest.outcome.status);
    }
    text.append("\nFound by \"").append(found.input.name).append("\" with seed ").append(seed);
    text.append(smallest == found ? ".\n" : ", then shrunk.\n");
    if (again.verdict != smallest.verdict) {
      text.append("The program is flaky. A second run on this input gave: ");
      text.append(again.verdict.label).append(".\n");
    }
    text.append("\nInput:\n").append(smallest.input.text());
    text.append("\nExpected:\n").append(smallest.expected);
    int room = smallest.expected.split("\n").length + EXTRA_LINES;
    text.append("\nActual:\n").append(excerpt(smallest.outcome.out, room, false));
    if (!smallest.outcome.err.isEmpty()) {
      text.append("\nEnd of stderr:\n").append(excerpt(smallest.outcome.err, EXTRA_LINES, true));
    }
    return text.toString();
  }

  /** Returns the explanation if it fits on a screen, or else the way to get it. */
  static String why(Problem problem, Input input, PrintStream err) throws IOException {
    String text = Explanation.read(problem, new ByteArrayInputStream(input.bytes()), err).text();
    String[] lines = text.split("\n");
    return lines.length <= SCREEN_LINES
            && Arrays.stream(lines).allMatch(it -> it.length() <= SCREEN_COLUMNS)
        ? "\nWhy:\n" + text
        : "\nFor why, give this input to: java -jar curves.jar explain " + problem + "\n";
  }

  /** Writes NAME.in and NAME.out under the first number that is free, and returns the former. */
  static Path save(Trial trial, Path folder, String stem) throws IOException {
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

  /** Keeps a program's output from steering the terminal, and shows what is invisible. */
  static String printable(String text) {
    return text.replaceAll("\r\n?", "\n").replaceAll("[\\p{Cc}\\p{Cf}&&[^\n\t]]", "?");
  }

  private static String excerpt(String output, int room, boolean fromTheEnd) {
    if (output.isEmpty()) {
      return "(nothing)\n";
    }
    List<String> lines = Arrays.asList(printable(output).split("\n"));
    int omitted = Math.max(0, lines.size() - room);
    StringBuilder text = new StringBuilder();
    for (String line :
        fromTheEnd
            ? lines.subList(omitted, lines.size())
            : lines.subList(0, lines.size() - omitted)) {
      int cut = Math.max(0, line.length() - MAX_WIDTH);
      String kept =
          fromTheEnd ? "..." + line.substring(cut) : line.substring(0, line.length() - cut) + "...";
      text.append(cut == 0 ? line : kept).append('\n');
    }
    return omitted == 0 || fromTheEnd ? text.toString() : text + "(more lines left out)\n";
  }
}
