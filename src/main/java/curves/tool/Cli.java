package curves.tool;

import curves.io.InputException;
import curves.tool.bundle.Bundler;
import curves.tool.bundle.SourceException;
import curves.tool.check.Check;
import curves.tool.explain.Explanation;
import curves.tool.problem.CaseFiles;
import curves.tool.problem.Inputs;
import curves.tool.problem.Problem;
import curves.tool.problem.SelfTest;
import curves.tool.program.Language;
import curves.tool.text.Printable;
import curves.tool.text.WholeFile;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The entry point of curves.jar. */
public final class Cli {
  private final InputStream in;
  private final PrintStream out;
  private final PrintStream err;

  Cli(InputStream in, PrintStream out, PrintStream err) {
    this.in = in;
    this.out = out;
    this.err = err;
  }

  /**
   * Runs a command. Exits with 1 for bad input or a failing solution, and 2 if it could not run.
   */
  public static void main(String[] args) {
    System.exit(new Cli(System.in, System.out, System.err).run(args));
  }

  int run(String... args) {
    try {
      int status = dispatch(Arrays.asList(args));
      if (status == 0) {
        requireWritten();
      }
      return status;
    } catch (UsageException | IOException | InvalidPathException e) {
      say(describe(e));
      return e instanceof InputException ? 1 : 2;
    } catch (RuntimeException | Error ourOwn) {
      // Left to Java, it would exit with 1, which says that the user's program failed.
      say("curves itself failed: " + ourOwn);
      return 2;
    }
  }

  private int dispatch(List<String> args) throws UsageException, IOException {
    if (args.isEmpty()) {
      help(err, Command.values());
      return 2;
    }
    String first = args.get(0);
    if (first.matches("--help|-h|(?i)help")) {
      return args.size() > 1 && first.equalsIgnoreCase("help")
          ? help(out, Arguments.choose("command", args.get(1), Command.values()))
          : help(out, Command.values());
    } else if ("--version".equals(first)) {
      String version = Cli.class.getPackage().getImplementationVersion();
      out.print("curves " + (version == null ? "(not run from its jar)" : version) + "\n");
      return 0;
    }
    Command command = Arguments.choose("command", first, Command.values());
    Arguments arguments = new Arguments(command, args.subList(1, args.size()));
    if (arguments.wantsHelp) {
      return help(out, command);
    }
    switch (command) {
      case SOLVE:
        return solve(arguments);
      case BUNDLE:
        return bundle(arguments);
      case CHECK:
        return check(arguments);
      case GENERATE:
        return generate(arguments);
      default:
        return explain(arguments);
    }
  }

  private static int help(PrintStream out, Command... commands) {
    for (Command command : commands) {
      out.print(command.help() + "\n");
    }
    out.print("PROBLEM is one of " + Arguments.list(Problem.values()) + ", or its number.\n");
    out.print("For solve and explain, hilbert and dragon will do too.\n");
    out.print("Also: java -jar curves.jar --help | --version | COMMAND --help\n");
    return 0;
  }

  private int solve(Arguments arguments) throws UsageException, IOException {
    Problem problem = arguments.problem();
    try (InputStream input = open(arguments.lastWord())) {
      return problem.solve(input, out, err) ? 0 : 1;
    }
  }

  private int bundle(Arguments arguments) throws UsageException, IOException {
    String given = arguments.lastWord();
    boolean isShort = arguments.has("--short");
    Path folder = Paths.get(given != null ? given : isShort ? "short" : "submit");
    int status = 0;
    Set<String> refusals = new HashSet<>();
    for (Problem problem : Problem.values()) {
      Path file = Bundler.file(problem, folder);
      try {
        if (isShort ? Bundler.writeShort(problem, folder) : Bundler.write(problem, folder)) {
          say("Wrote " + file);
        } else {
          String reason = ": it has no matching checksum, so it may hold your edits.";
          say("Kept " + file + reason + " Move or delete it, and try again.");
          status = 2;
        }
      } catch (SourceException refusal) {
        // Several judges share a source.
        if (refusals.add(refusal.getMessage())) {
          say(refusal.getMessage());
        }
        say("Did not write " + file + "; any file of that name is old.");
        status = 2;
      }
    }
    return status;
  }

  private int check(Arguments arguments) throws UsageException, IOException {
    arguments.refuseTogether("--cases", "--runs");
    Problem problem = arguments.problem();
    Check check =
        new Check(
            problem,
            arguments.seed(),
            (int) arguments.number("--runs", Check.AUTOMATIC, 1, Integer.MAX_VALUE),
            arguments.seconds("--timeout", Check.AUTOMATIC),
            arguments.path("--save"),
            arguments.path("--cases"));
    String file = arguments.lastWord();
    boolean onlyFile = file != null && Language.of(file) != null && arguments.program.isEmpty();
    boolean onlyCommand = file == null && !arguments.program.isEmpty();
    if (!onlyFile && !onlyCommand) {
      throw arguments.misuse(
          "give either a source file ("
              + Arguments.list(Language.values())
              + "), or -- and a command");
    }
    SelfTest.run(problem);
    boolean same = check.run(onlyFile ? Paths.get(file) : null, arguments.program, out, err);
    requireWritten();
    return same ? 0 : 1;
  }

  private int generate(Arguments arguments) throws UsageException, IOException {
    Problem problem = arguments.problem();
    arguments.end();
    arguments.refuseTogether("--set", "--count");
    SelfTest.run(problem);
    if (arguments.has("--set")) {
      String summary = CaseFiles.writeSet(problem, arguments.seed(), arguments.path("--set"));
      out.print(Printable.line(summary) + "\n");
      return 0;
    }
    int count = (int) arguments.number("--count", 10, 1, problem.maxRows);
    Inputs.of(problem, arguments.seed()).print(count, out);
    return 0;
  }

  private int explain(Arguments arguments) throws UsageException, IOException {
    Problem problem = arguments.problem();
    Path svg = arguments.path("--svg");
    if (svg != null) {
      PictureFile.refuseToLose(svg, problem, arguments);
    }
    try (InputStream input = open(arguments.lastWord())) {
      Explanation explanation = Explanation.read(problem, input, err);
      if (svg != null) {
        PictureFile.write(svg, explanation, err);
      }
      out.print(explanation.text());
    }
    return 0;
  }

  private void say(String message) {
    err.print(Printable.line(message) + "\n");
  }

  private void requireWritten() throws IOException {
    if (out.checkError()) {
      throw new IOException("cannot write the output");
    }
  }

  /** Not Files.newInputStream, whose available() fails on a named pipe. */
  private InputStream open(String file) throws IOException {
    return file == null ? in : new FileInputStream(file);
  }

  private static String describe(Exception e) {
    if (e instanceof FileNotFoundException) {
      return "cannot open " + e.getMessage();
    } else if (e instanceof FileSystemException) {
      FileSystemException failure = (FileSystemException) e;
      return failure.getFile() + ": " + WholeFile.reason(failure);
    }
    return String.valueOf(e.getMessage());
  }
}
