package curves.tool.bundle;

import static java.util.stream.Collectors.joining;

import curves.tool.problem.Problem;
import curves.tool.text.SavedText;
import curves.tool.text.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** Joins a solver's sources into one file. What it cannot join, it refuses with a remedy. */
public final class Bundler {
  /** The comments above it, and its lines down to the brace that is indented like the first. */
  private static final String MAIN =
      "(?:^[ \t]*(?:/\\* *\\*/|//) *\n+){0,999}+" // The bound keeps the time linear.
          + "^([ \t]+)public static void main\\b.*\n(?:(?!\\1[\\w}]).*\n)*+\\1}.*\n";

  private static final String NAME = "\\p{javaJavaIdentifierPart}+";

  /** The line that prints "#t ", whatever its two variables are called. */
  private static final String NUMBERING =
      "^[ \t]*"
          + (NAME + "\\.append\\('#'\\)\\.append\\(" + NAME + "\\)\\.append\\(' '\\);")
          + "[ \t]*(//.*)?\n";

  private static final String JUDGE_MAIN =
      "  public static void main(String[] args) {\n"
          + "    if (!solve(System.in, System.out, System.err%s)) {\n"
          + "      // Judges forbid setting the status. An error makes it 1, with no trace on a closed stream.\n"
          + "      System.err.close();\n"
          + "      throw new Error();\n"
          + "    }\n"
          + "  }\n";

  /** No submission is nearly so large, so a larger file is kept without being read. */
  private static final int MAX_MEGABYTES = 8;

  private final UnaryOperator<String> sources;
  private final Map<String, SolverSource> joined = new LinkedHashMap<>();
  private final Set<String> imports = new TreeSet<>();

  /** The function maps a name like "io/CaseReader" to its source, or to null if there is none. */
  Bundler(UnaryOperator<String> sources) {
    this.sources = sources;
  }

  /**
   * Writes the full submission as folder/ID/CLASS.java. If a file is there that may hold the user's
   * work, it keeps that file and returns false.
   */
  public static boolean write(Problem problem, Path folder) throws IOException {
    return write(file(problem, folder), new Bundler(Bundler::resource).bundle(problem));
  }

  /** Does the same for the short submission. */
  public static boolean writeShort(Problem problem, Path folder) throws IOException {
    return write(file(problem, folder), new Bundler(Bundler::resource).bundleShort(problem));
  }

  /** Returns where a submission is written. */
  public static Path file(Problem problem, Path folder) {
    return folder.resolve(problem.id).resolve(problem.className + ".java");
  }

  private static boolean write(Path file, String text) throws IOException {
    if (Files.isRegularFile(file) && mayHoldEdits(file)) {
      return false;
    }
    WholeFile.replace(file, text);
    return true;
  }

  private static boolean mayHoldEdits(Path file) throws IOException {
    if (Files.size(file) > (MAX_MEGABYTES << 20)) {
      return true;
    }
    String saved = SavedText.read(file, MAX_MEGABYTES);
    return !saved.trim().isEmpty() && !Checksum.matches(saved);
  }

  String bundle(Problem problem) throws IOException {
    SolverSource main = add(problem.curve.folder + "/Main");
    String numbered = problem.curve.answersEachRow ? ", " + problem.numbered : "";
    main.require(
        main.replace(MAIN, String.format(JUDGE_MAIN, numbered)),
        "indent \"public static void main\", and end it with a line \"}\" that is indented alike");
    for (SolverSource source : joined.values()) {
      source.replace("ALLOWS_MORE_CASES\\s*=\\s*false", "ALLOWS_MORE_CASES = true");
    }
    String solution = problem.className + ", " + namesIn(problem.curve.folder);
    String about =
        "// Paste all of it as Java 8 or later.\n"
            + ("// The solution: " + solution + ".\n")
            + ("// Only input and output: " + namesIn("io") + ".\n");
    return assemble(problem, about, main);
  }

  String bundleShort(Problem problem) throws IOException {
    SolverSource main = add("exam/" + problem.curve.shortSubmission);
    // The constructor is there for the linter alone.
    main.replace("^[ \t]+private " + main.className() + "\\(\\) \\{\\s*}\n\n", "");
    if (problem.curve.answersEachRow && !problem.numbered) {
      main.require(
          main.replace(NUMBERING, ""),
          "keep out.append('#').append(t).append(' '); alone on a line, with single quotes and any"
              + " names for out and t, so that it can be left out for the judges that want no #t");
    }
    return assemble(
        problem, "// It reads one case from each line, and throws if it cannot.\n", main);
  }

  private String assemble(Problem problem, String about, SolverSource main) throws IOException {
    String declaration = "class " + main.className();
    // With no "final", because some tools look for exactly "public class".
    main.require(
        main.replace("^(final )?" + declaration + "\\b", "public " + declaration),
        "start a line with \"final " + declaration + "\", and do not indent it");
    StringBuilder text = new StringBuilder();
    text.append("// Generated by curves for " + problem.judge + " (" + problem.id + ").\n");
    text.append(about).append('\n').append(String.join("\n", imports)).append('\n');
    for (SolverSource source : joined.values()) {
      source.replace("\\b" + main.className() + "\\b", problem.className);
      text.append('\n').append(source.classes());
    }
    return Checksum.addTo(ascii(text.toString()));
  }

  /** javac reads an escape as the character itself, whichever encoding the judge has. */
  static String ascii(String java) {
    return java.chars()
        .mapToObj(c -> c < 128 ? Character.toString((char) c) : String.format("\\u%04x", c))
        .collect(joining());
  }

  private String namesIn(String folder) {
    return joined.values().stream()
        .filter(it -> it.folder().equals(folder) && !it.className().equals("Main"))
        .map(SolverSource::className)
        .collect(joining(", "));
  }

  /** Adds a source, and all that it uses. */
  private SolverSource add(String name) throws IOException {
    if (!joined.containsKey(name)) {
      SolverSource source = new SolverSource(name, sources.apply(name));
      joined.put(name, source);
      addClassesUsedBy(source, source.folder());
      for (String imported : source.imports) {
        addImport(source, imported);
      }
    }
    return joined.get(name);
  }

  private void addImport(SolverSource source, String imported) throws IOException {
    String line = "import " + imported + ";";
    String name = imported.replaceFirst("^curves\\.", "").replace('.', '/');
    if (imported.matches("(static +)?javax?\\..*")) {
      imports.add(line);
    } else if (imported.matches("curves\\.(?!tool)\\w+\\.\\*")) {
      addClassesUsedBy(source, name.replace("/*", ""));
    } else {
      source.require(
          imported.matches("curves\\.\\w+\\.\\w+") && sources.apply(name) != null,
          "remove \"" + line + "\". Import only the JDK, or a solver's class without \"static\"");
      add(name);
    }
  }

  private void addClassesUsedBy(SolverSource source, String folder) throws IOException {
    for (String word : source.words()) {
      String text = word.matches("[A-Z].*") ? sources.apply(folder + "/" + word) : null;
      // Windows also finds Grid.java for the word "GRID".
      String declares = "(?s).*(class|interface|enum)\\s+" + word + "\\b.*";
      if (text != null && SolverSource.code(text).matches(declares)) {
        add(folder + "/" + word);
      }
    }
  }

  private static String resource(String name) {
    InputStream in = Bundler.class.getResourceAsStream("sources/" + name + ".java");
    if (in == null) {
      return null;
    }
    try (Scanner whole = new Scanner(in, "UTF-8")) {
      return whole.useDelimiter("\\A").hasNext() ? whole.next() : "";
    }
  }
}
