package curves.tool;

import curves.tool.problem.Problem;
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

  Arguments(Command command, List<String> args) throws UsageException {
    this.command = command;
    for (int i = 0; i < args.size(); i++) {
      String arg = args.get(i);
      if (!arg.startsWith("-")) {
        words.add(arg);
      } else if (!command.accepts(arg)) {
        throw misuse("unknown option " + arg);
      } else if (++i == args.size() || args.get(i).startsWith("--")) {
        throw misuse(arg + " needs a value");
      } else if (options.put(arg, args.get(i)) != null) {
        throw misuse(arg + " is given twice");
      }
    }
  }

  /** Returns the choice with the given name, which is null if the user gave none. */
  static <T> T choose(String what, String name, T[] choices) throws UsageException {
    for (T choice : choices) {
      if (choice.toString().equals(name)) {
        return choice;
      }
    }
    String found = name == null ? "missing " + what : "unknown " + what + " \"" + name + "\"";
    throw new UsageException(found + "; choose from " + list(choices));
  }

  static String list(Object[] choices) {
    return Arrays.stream(choices).map(Object::toString).collect(Collectors.joining(", "));
  }

  Problem problem() throws UsageException {
    return choose("problem", words.poll(), Problem.values());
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
