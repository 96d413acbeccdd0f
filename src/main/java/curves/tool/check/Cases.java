package curves.tool.check;

import curves.tool.problem.Input;
import curves.tool.text.Printable;
import curves.tool.text.SavedText;
import curves.tool.text.WholeFile;
import curves.tool.trial.Trial;
import curves.tool.trial.Trials;
import curves.tool.trial.Verdict;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The user's own inputs, which take the place of the search. */
final class Cases {
  /** Room for 300,000 cases of order 15, to try the size of an array. */
  private static final int MAX_MEGABYTES = 8;

  private final Path path;
  private final List<Path> files = new ArrayList<>();

  Cases(Path path) throws IOException {
    this.path = path;
    if (Files.isDirectory(path)) {
      try (DirectoryStream<Path> inputs = Files.newDirectoryStream(path, "*.[iI][nN]")) {
        inputs.forEach(files::add);
      }
    } else if (Files.exists(path)) {
      files.add(path);
    } else {
      throw new NoSuchFileException(path.toString());
    }
    if (files.isEmpty()) {
      throw new IOException(path + " holds no NAME.in file");
    }
    files.sort(Comparator.comparing(Cases::naturalKey).thenComparing(Comparator.naturalOrder()));
  }

  /** Pads each number with zeros, so that 2 sorts before 10. */
  private static String naturalKey(Path file) {
    StringBuilder key = new StringBuilder();
    for (String part :
        name(file).toLowerCase(Locale.ROOT).split("(?<=\\d)(?=\\D)|(?<=\\D)(?=\\d)")) {
      key.append(
          part.matches("\\d+") ? String.format(Locale.ROOT, "%040d", new BigInteger(part)) : part);
    }
    return key.toString();
  }

  /** Runs them all, with a line for each and then a count. Returns the first failure, or null. */
  Trial run(Trials trials, Consumer<String> lines) throws IOException {
    int width = files.stream().mapToInt(it -> name(it).length()).max().getAsInt();
    for (Path file : files) {
      String result = run(trials, file);
      lines.accept(Printable.line(String.format("%-" + width + "s  %s", name(file), result)));
    }
    int run = trials.all.size();
    if (run == 0) {
      throw new IOException("no case in " + path + " could be run");
    }
    long passed = trials.all.stream().filter(it -> it.asJudged == Verdict.SAME).count();
    String rest = run < files.size() ? ", and " + (files.size() - run) + " not run" : "";
    lines.accept(passed + " of " + run + " passed" + rest + ".\n");
    return trials.firstFailure();
  }

  private String run(Trials trials, Path file) throws IOException {
    Input input;
    try {
      // A pipe that lies in a folder would never end.
      if (!file.equals(path) && !Files.isRegularFile(file)) {
        return "not run: it is not a file";
      }
      input = Input.ofUser(trials.problem, name(file), SavedText.bytes(file, MAX_MEGABYTES));
    } catch (IOException unfit) {
      return "not run: " + WholeFile.reason(unfit);
    }
    Trial trial = trials.run(input.name, input);
    String remarks =
        (input.warning().isEmpty() ? "" : "  " + input.warning()) + remarkOnOut(file, trial);
    return String.format("%-3s  %s%s", trial.asJudged.code, Report.time(trial), remarks);
  }

  /** The solver's answer stands, so a NAME.out that differs counts against itself alone. */
  private static String remarkOnOut(Path file, Trial trial) {
    Path out =
        file.resolveSibling(
            name(file).replaceFirst("\\.in$", ".out").replaceFirst("\\.IN$", ".OUT"));
    if (out.equals(file) || !Files.isRegularFile(out)) {
      return "";
    }
    List<String> saved;
    try {
      saved = Verdict.answers(SavedText.read(out, MAX_MEGABYTES).replaceAll("[\\p{Z}\\x1A]", " "));
    } catch (IOException e) {
      return "  " + name(out) + " was not compared: " + WholeFile.reason(e);
    }
    String difference = difference(saved, trial.right);
    return difference == null ? "" : "  " + name(out) + " is wrong: " + difference;
  }

  private static String difference(List<String> saved, List<String> right) {
    for (int i = 0; i < Math.min(saved.size(), right.size()); i++) {
      if (!saved.get(i).equals(right.get(i))) {
        String found = Printable.excerpt(saved.get(i), 1, 0).trim();
        return "answer " + (i + 1) + " is " + right.get(i) + ", not " + found;
      }
    }
    return saved.size() == right.size()
        ? null
        : "it holds " + saved.size() + " answers, not " + right.size();
  }

  private static String name(Path file) {
    return file.getFileName().toString();
  }
}
