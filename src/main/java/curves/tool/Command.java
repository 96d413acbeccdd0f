package curves.tool;

import curves.tool.check.Check;
import java.util.Locale;

/** The commands and their help. A command accepts exactly the options in its synopsis. */
enum Command {
  SOLVE(
      "PROBLEM [FILE]",
      "Prints what the problem's submission prints for FILE, or for standard input."),
  BUNDLE(
      "[--short] [DIR]",
      "Writes one file to paste into each judge, under DIR (default: submit).\n"
          + "--short writes the short files, which read only one case a line (default: short)."),
  CHECK(
      "PROBLEM [--seed N] [--runs N] [--timeout SECONDS] [--save DIR] [--cases PATH]"
          + " (FILE | -- COMMAND...)",
      "Looks for a small input on which your solution fails, and for the cause.\n"
          + "FILE is Java, Python, C++, C or JavaScript, and runs with your rights and the judge's limits.\n"
          + ("Defaults: seed 1, and "
              + Check.DEFAULT_RUNS
              + " inputs, or more for a quick program.\n")
          + "--save keeps the failing case. --cases runs your own .in files instead of the search.\n"
          + "Exits with 0 for no difference, 1 for a failing input, 2 if it could not check."),
  GENERATE(
      "PROBLEM [--seed N] [--count N] [--set DIR]",
      "Prints one random input within the judge's limits. Defaults: seed 1, 10 rows.\n"
          + "--set writes a whole test set instead, as .in and .out files."),
  EXPLAIN(
      "PROBLEM [FILE] [--svg OUT.svg]",
      "Shows why the answer is what it is, for FILE or for standard input. --svg draws it too.");

  private final String arguments;
  private final String description;

  Command(String arguments, String description) {
    this.arguments = arguments;
    this.description = description;
  }

  boolean accepts(String option) {
    return arguments.contains("[" + option + " ");
  }

  boolean hasFlag(String option) {
    return arguments.contains("[" + option + "]");
  }

  String synopsis() {
    return "java -jar curves.jar " + this + " " + arguments;
  }

  String help() {
    return synopsis() + "\n    " + description.replace("\n", "\n    ") + "\n";
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
