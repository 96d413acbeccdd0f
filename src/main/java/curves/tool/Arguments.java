package curves.tool;

import curves.tool.problem.Problem;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The words after a command. Options may stand anywhere; the rest is taken in order. */
final class Arguments {
  private final Command command;
  private final Deque<String> words = new ArrayDeque<>();
  private final Map<String, String> options = new HashMap<>();

  /** What follows "--", untouched. */
  final List<String> program;

  /** Whether --help or -h stands before any "--". */
  final boolean wantsHelp;

  Arguments(Command command, List<String> args) throws UsageException {
    this.command = command;
    int end = command == Command.CHECK && args.contains("--") ? args.indexOf("--") : args.size();
    program = args.subList(Math.min(end + 1, args.size()), args.size());
    wantsHelp =
        args.subList(0, end).stream().anyMatch(it -> it.equals("--help") || it.equals("-h"));
    for (int i = 0; i < end && !wantsHelp; i++) {
      String arg = args.get(i);
      String option = arg.split("=", 2)[0];
      if (!arg.startsWith("-")) {
        words.add(arg);
      } else if (command.hasFlag(arg)) {
        options.put(arg, "");
      } else if (!command.accepts(option)) {
        throw misuse("unknown option " + arg);
      } else if (arg.length() > option.length() + 1) {
        put(option, arg.substring(option.length() + 1));
      } else if (arg.equals(option) && i + 1 < end && !args.get(i + 1).startsWith("--")) {
        put(option, args.get(++i));
      } else {
        throw misuse(option + " needs a value");
      }
    }
  }

  private void put(String option, String value) throws UsageException {
    if (options.put(option, value) != null) {
      throw misuse(option + " is given twice");
    }
  }

  /**
   * Returns the choice with the given name, which is null if the user gave none. Letter case does
   * not matter, and the part after a hyphen will do.
   */
  static <T> T choose(String what, String name, T[] choices) throws UsageException {
    for (T choice : choices) {
      String full = choice.toString();
      if (full.equalsIgnoreCase(name) || full.replaceFirst(".*-", "").equals(name)) {
        return choice;
      }
    }
    String found = name == null ? "missing " + what : "unknown " + what + " \"" + name + "\"";
    throw new UsageException(found + "; choose from " + list(choices));
  }

  static String list(Object[] choices) {
    return Arrays.stream(choices).map(Object::toString).collect(Collectors.joining(", "));
  }

  /** A curve's name will do too, unless it has several judges and the command depends on which. */
  Problem problem() throws UsageException {
    String name = words.poll();
    Problem[] judges =
        Arrays.stream(Problem.values())
            .filter(it -> it.curve.folder.equalsIgnoreCase(name))
            .toArray(Problem[]::new);
    if (judges.length > 1 && (command == Command.CHECK || command == Command.GENERATE)) {
      throw new UsageException(
          name + " has several judges, whose rules differ; choose from " + list(judges));
    }
    // The first judge of a curve wants what that curve's Main prints.
    return judges.length > 0 ? judges[0] : choose("problem", name, Problem.values());
  }

  boolean has(String option) {
    return options.containsKey(option);
  }

  void refuseTogether(String option, String other) throws UsageException {
    if (has(option) && has(other)) {
      throw misuse(option + " and " + other + " do not go together");
    }
  }

  /** Returns an option's value, or null if it was not given. */
  Path path(String option) {
    return has(option) ? Paths.get(options.get(option)) : null;
  }

  long seed() throws UsageException {
    return number("--seed", 1, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  long number(String option, long fallback, long min, long max) throws UsageException {
    if (!has(option)) {
      return fallback;
    }
    String text = options.get(option);
    try {
      long value = Long.parseLong(text);
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException noNumber) {
      // It gets the same message as a number out of range.
    }
    throw new UsageException(option + " must be " + min + ".." + max + ", found \"" + text + "\"");
  }

  double seconds(String option, double fallback) throws UsageException {
    if (!has(option)) {
      return fallback;
    }
    String text = options.get(option);
    if (!text.matches("\\d*\\.?\\d+") || Double.parseDouble(text) == 0) {
      throw new UsageException(option + " must be seconds above 0, found \"" + text + "\"");
    }
    return Double.parseDouble(text);
  }

  /** Returns the one word that is left, or null if none is. */
  String lastWord() throws UsageException {
    String last = words.poll();
    end();
    return last;
  }

  void end() throws UsageException {
    if (!words.isEmpty()) {
      throw misuse("unexpected argument \"" + words.peek() + "\"");
    }
  }

  UsageException misuse(String reason) {
    return new UsageException(reason + "; usage: " + command.synopsis());
  }
}
