package curves.tool.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import curves.tool.problem.Inputs;
import curves.tool.problem.Problem;
import curves.tool.problem.Rules;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A source that a compiler or an interpreter on the PATH builds, as its Language says. */
final class ToolProgram extends SourceProgram {
  private static final int DEFAULT_STACK_MEGABYTES = 256;

  /** Windows needs the ending, and no other system minds it. */
  private static final String BINARY = "solution.exe";

  /** What a shell exits with when it cannot start a program. */
  private static final List<Integer> CANNOT_START = Arrays.asList(126, 127);

  private String tool;
  private String version;
  private Outcome inspectingBuild; // null if the language has none

  ToolProgram(Runner runner, Problem problem, Source source, double seconds) {
    super(runner, problem, source, seconds);
  }

  @Override
  void build(PrintStream err) throws IOException {
    tool = findTool();
    Files.write(runner.folder.resolve(copy), source.portable().getBytes(UTF_8));
    if (traits.helper != null) {
      try (InputStream helper = ToolProgram.class.getResourceAsStream(traits.helper)) {
        Files.createDirectories(runner.folder.resolve(traits.helper).getParent());
        Files.copy(helper, runner.folder.resolve(traits.helper));
      }
    }
    List<String> versions = traits.versions.apply(problem.rules);
    Outcome first = buildAs(versions.get(0));
    if (first.status != 0) {
      if (!buildsAsOneOf(versions.subList(1, versions.size()))) {
        String errors = Diagnostics.withoutRemarksOnOurFlags(first.out + first.err);
        throw doesNotCompile(underUsersName(errors), remarkOnCpp(), err);
      }
      String note = traits.otherVersion.apply(problem, version);
      if (note != null) {
        notes.lines.add("line " + lineOfFirstError(first.err) + ": " + note + ".");
      }
    }
    // GCC 13 and older hide this error under -w. A judge has no -w, nor has the inspecting build.
    String hidden =
        inspectingBuild == null ? null : Diagnostics.narrowedConstant(inspectingBuild.err);
    if (hidden != null) {
      throw doesNotCompile(underUsersName(hidden), "", err);
    }
    command = fillIn(traits.run);
    if (traits.olderRun != null && !version.equals("" + Rules.UNKNOWN)) {
      byte[] input = Inputs.of(problem, 1).heaviest().bytes();
      Optional.ofNullable(errorOfRun(traits.olderRun, input)).ifPresent(notes.lines::add);
    }
  }

  /** The inspecting build goes on beside the real one, but never beside a timed run. */
  private Outcome buildAs(String wanted) throws IOException {
    version = wanted;
    if (traits.packageJson != null) {
      String json = traits.packageJson.replace("VERSION", version);
      Files.write(runner.folder.resolve("package.json"), json.getBytes(UTF_8));
    }
    if (traits.inspectingBuild == null) {
      return runTool(fillIn(traits.build));
    }
    CompletableFuture<Outcome> second = CompletableFuture.supplyAsync(this::buildToInspect);
    Outcome real = runTool(fillIn(traits.build));
    inspectingBuild = second.join();
    return real;
  }

  private Outcome buildToInspect() {
    try {
      return runTool(fillIn(traits.inspectingBuild));
    } catch (IOException closed) {
      return new Outcome(1, "", "", 0);
    }
  }

  private boolean buildsAsOneOf(List<String> versions) throws IOException {
    for (String other : versions) {
      if (buildAs(other).status == 0) {
        return true;
      }
    }
    return false;
  }

  /** GCC and clang write "FILE:LINE:COLUMN: error", and node only "FILE:LINE". */
  private int lineOfFirstError(String complaints) {
    String place = Pattern.quote(copy) + ":(\\d{1,9})(:\\d++: (fatal )?error|\\R)";
    Matcher error = Pattern.compile(place).matcher(complaints);
    return error.find() ? Integer.parseInt(error.group(1)) : 1;
  }

  private String remarkOnCpp() throws IOException {
    return traits.asCpp != null && runTool(fillIn(traits.asCpp)).status == 0
        ? " as C, but it does as C++. If it is C++, change the end of its name to .cpp"
        : "";
  }

  @Override
  void requireStarted(Outcome failed) throws IOException {
    if (CANNOT_START.contains(failed.status) && failed.err.contains(BINARY)) {
      throw new IOException(
          ("the built program cannot start (" + failed.err.trim().split("\\R")[0] + ").")
              + " If that folder allows no programs, name another: java \"-Djava.io.tmpdir=DIR\" -jar ...");
    }
  }

  @Override
  public List<Note> inspect(List<byte[]> inputs, boolean hasFailed) throws IOException {
    if (inspectingBuild == null) {
      return Arrays.asList();
    }
    String fault = null;
    // Where the sanitizer is missing, only the link fails, and the warnings are still there.
    for (int i = 0; i < inputs.size() && fault == null && inspectingBuild.status == 0; i++) {
      fault = errorOfRun(traits.inspectingRun, inputs.get(i));
    }
    // Many a misfit format works by luck, on a judge too.
    String format = hasFailed ? Diagnostics.misfitFormat(copy, inspectingBuild.err) : null;
    String noReturn = fault == null ? Diagnostics.missingReturn(copy, inspectingBuild.err) : null;
    return Stream.of(new Note(format, false), new Note(noReturn, false), new Note(fault, true))
        .filter(it -> it.text != null)
        .collect(toList());
  }

  private String errorOfRun(String template, byte[] input) throws IOException {
    Outcome run = runner.run(runner.isolated(fillIn(template)), input, timeLimit());
    return Diagnostics.runtimeError(copy, run.err);
  }

  /** Being on the PATH is not enough: on Windows, "python3" is often a stub that only fails. */
  private String findTool() throws IOException {
    for (String name : traits.tools.split(" ")) {
      try {
        Outcome outcome = runTool(Arrays.asList((name + " " + traits.probe).split(" ", 3)));
        if (outcome.status == 0) {
          // An interpreter tells its own path, which spares each run a version manager's start-up.
          return new File(outcome.out.trim()).isFile() ? outcome.out.trim() : name;
        }
      } catch (IOException notInstalled) {
        continue;
      }
    }
    String tools = traits.tools.replace(" ", " or ");
    throw new IOException("cannot run " + source.file + ": no working " + tools + " on the PATH");
  }

  private List<String> fillIn(String template) {
    // No judge's stack is confirmed, so it may take all the memory.
    int megabytes = problem.rules.memoryMegabytes;
    long stack = (long) (megabytes == Rules.UNKNOWN ? DEFAULT_STACK_MEGABYTES : megabytes) << 20;
    Map<String, List<String>> values = new HashMap<>();
    values.put("TOOL", Arrays.asList(tool));
    values.put("SOURCE", Arrays.asList(copy));
    values.put("JUDGE", Arrays.asList(problem.judge));
    values.put("MACROS", problem.rules.macros());
    values.put("BINARY", Arrays.asList(runner.folder.resolve(BINARY).toString()));
    values.put("SECOND", Arrays.asList(runner.folder.resolve("inspected.exe").toString()));
    if (Runner.ON_WINDOWS) {
      // No stray DLL can get in, and printf is that of C, not that of Microsoft.
      values.put(
          "SYSTEM", Arrays.asList("-static", "-Wl,--stack," + stack, "-D__USE_MINGW_ANSI_STDIO=1"));
      values.put("STACK", Arrays.asList());
      values.put("NODE_STACK", Arrays.asList()); // The flag would break the worker of judge.cjs.
    } else {
      // A Mac's shell allows only 65,520 KB, but its linker more.
      boolean mac = System.getProperty("os.name").startsWith("Mac");
      String limit =
          "ulimit -s " + (stack >> 10) + " 2>/dev/null || ulimit -s $(ulimit -H -s); exec \"$@\"";
      values.put(
          "SYSTEM",
          mac ? Arrays.asList("-Wl,-stack_size," + Long.toHexString(stack)) : Arrays.asList());
      values.put("STACK", Arrays.asList("/bin/sh", "-c", limit, "sh"));
      // If node is told more than there is, endless recursion ends as a segmentation fault.
      values.put("NODE_STACK", Arrays.asList("--stack-size=" + (mac ? 64000 : 65536)));
    }
    return Stream.of(template.replace("VERSION", version).split(" "))
        .flatMap(word -> values.getOrDefault(word, Arrays.asList(word)).stream())
        .collect(toList());
  }
}
