package curves.tool.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import curves.tool.problem.Problem;
import curves.tool.problem.Rules;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A source that a compiler or an interpreter on the PATH builds, as its Language says. */
final class ToolProgram extends SourceProgram {
  private static final int DEFAULT_STACK_MEGABYTES = 256;

  private String tool;
  private int version;
  private Runner background;
  private CompletableFuture<Outcome> inspectingBuild =
      CompletableFuture.completedFuture(new Outcome(0, "", "", 0));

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
    int judges = traits.version.applyAsInt(problem.rules);
    List<Integer> versions = new ArrayList<>(traits.otherVersions);
    versions.remove((Integer) judges);
    version = judges != Rules.UNKNOWN || versions.isEmpty() ? judges : versions.remove(0);
    Outcome first = runTool(fillIn(traits.build));
    Matcher error =
        Pattern.compile(Pattern.quote(copy) + ":(\\d{1,9}):\\d++: (fatal )?error")
            .matcher(first.err);
    int line = first.status != 0 && error.find() ? Integer.parseInt(error.group(1)) : 0;
    if (line > 0 && traits.asCpp != null && runTool(fillIn(traits.asCpp)).status == 0) {
      throw new IOException(source.file + " is C++, not C; change the end of its name to .cpp");
    } else if (first.status != 0 && !buildsAsOneOf(versions)) {
      throw doesNotCompile(first.out + first.err, err);
    } else if (version != judges && judges != Rules.UNKNOWN) {
      String has = "has " + traits.versionName + judges + ", where this does not compile";
      notes.add(Math.max(1, line), has + ". It was built as " + traits.versionName + version);
    }
    command = fillIn(traits.run);
    if (traits.inspectingBuild != null) {
      // It takes as long as the first, so it goes on beside the search.
      background = new Runner();
      inspectingBuild = CompletableFuture.supplyAsync(this::buildToInspect);
    }
  }

  private Outcome buildToInspect() {
    try {
      return background.run(
          runner.isolated(fillIn(traits.inspectingBuild)), new byte[0], BUILD_SECONDS);
    } catch (IOException closed) {
      return new Outcome(1, "", "", 0);
    }
  }

  private boolean buildsAsOneOf(List<Integer> versions) throws IOException {
    for (int other : versions) {
      version = other;
      if (runTool(fillIn(traits.build)).status == 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String inspect(List<byte[]> inputs, boolean hasFailed) throws IOException {
    Outcome build = inspectingBuild.join();
    // Where the sanitizer is missing, only the link fails, and the warnings are still there.
    for (int i = 0; i < inputs.size() && build.status == 0 && traits.inspectingRun != null; i++) {
      Outcome run =
          runner.run(runner.isolated(fillIn(traits.inspectingRun)), inputs.get(i), timeLimit());
      String finding = Diagnostics.first(copy, run.err, hasFailed);
      if (finding != null) {
        return finding;
      }
    }
    return Diagnostics.first(copy, build.err, hasFailed);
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
    values.put("MACROS", macros());
    // Windows needs the ending, and no other system minds it.
    values.put("BINARY", Arrays.asList(runner.folder.resolve("solution.exe").toString()));
    values.put("SECOND", Arrays.asList(runner.folder.resolve("inspected.exe").toString()));
    if (Runner.ON_WINDOWS) {
      // No stray DLL can get in, and printf is that of C, not that of Microsoft.
      values.put(
          "SYSTEM", Arrays.asList("-static", "-Wl,--stack," + stack, "-D__USE_MINGW_ANSI_STDIO=1"));
      values.put("STACK", Arrays.asList());
    } else {
      // A Mac's shell allows only 64 MB, but its linker more.
      boolean mac = System.getProperty("os.name").startsWith("Mac");
      String limit =
          "ulimit -s " + (stack >> 10) + " 2>/dev/null || ulimit -s $(ulimit -H -s); exec \"$@\"";
      values.put(
          "SYSTEM",
          mac ? Arrays.asList("-Wl,-stack_size," + Long.toHexString(stack)) : Arrays.asList());
      values.put("STACK", Arrays.asList("/bin/sh", "-c", limit, "sh"));
    }
    return Stream.of(template.replace("VERSION", "" + version).split(" "))
        .flatMap(word -> values.getOrDefault(word, Arrays.asList(word)).stream())
        .collect(toList());
  }

  @Override
  public void close() {
    if (background != null) {
      background.close();
    }
    super.close();
  }
}
