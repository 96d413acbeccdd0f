package curves.tool;

import java.util.Locale;

/** The commands and their help. A command accepts exactly the options in its synopsis. */
enum Command {
  SOLVE(
      "PROBLEM [FILE]",
      "Prints what the problem's submission prints for FILE, or for standard input."),
  BUNDLE("[DIR]", "Writes a ready-to-paste submission for each problem under DIR (submit).");

  private final String arguments;
  private final String description;

  Command(String arguments, String description) {
    this.arguments = arguments;
    this.description = description;
  }

  boolean accepts(String option) {
    return arguments.contains("[" + option + " ");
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
