package curves.tool.program;

import curves.tool.problem.Rules;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** A command, run as given. */
final class CommandProgram extends Program {
  /** What the "python3" of Windows exits with when Python is not installed. */
  private static final int WINDOWS_STUB = 9009;

  /** How launchers say that they have nothing to run. */
  private static final Pattern NOT_FOUND =
      Pattern.compile(
          "can.?t open|[Cc]annot open|Cannot find module|Could not find or load|Unable to access"
              + "|No module named|not found|ClassNotFoundException|^\\S+: .*No such file");

  private final List<String> command;

  CommandProgram(Runner runner, List<String> command, double seconds) {
    super(runner, seconds, Rules.UNKNOWN);
    this.command = command;
  }

  @Override
  ProcessBuilder process() {
    return new ProcessBuilder(command);
  }

  /** A launcher's complaint about one of its own arguments is no verdict on a program. */
  @Override
  void requireStarted(Outcome outcome) throws IOException {
    if (outcome.status == WINDOWS_STUB) {
      throw new IOException("cannot run " + command.get(0) + ": Windows does not have it");
    } else if (outcome.out.startsWith("Error occurred during initialization of VM")) {
      throw new IOException("the command's JVM cannot start: " + outcome.out.split("\\R")[1]);
    }
    for (String line : outcome.err.split("\\R")) {
      for (String word : command.subList(1, command.size())) {
        String name = word.replaceFirst("^(\\.+[/\\\\])+", "");
        boolean named =
            Pattern.compile("\\W" + Pattern.quote(name) + "(?![\\w.])").matcher(line).find();
        if (named
            && !name.isEmpty()
            && !new File(word).exists()
            && NOT_FOUND.matcher(line).find()) {
          throw new IOException("the command cannot start: " + line.trim());
        }
      }
    }
  }
}
