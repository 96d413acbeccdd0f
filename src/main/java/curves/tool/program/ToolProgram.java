package curves.tool.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import curves.tool.problem.Problem;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A source that a compiler or an interpreter on the PATH builds, as its Language says. */
final class ToolProgram extends SourceProgram {
  private String tool;

  ToolProgram(Runner runner, Problem problem, Source source, double seconds) {
    super(runner, problem, source, seconds);
  }

  @Override
  void build(PrintStream err) throws IOException {
    tool = findTool();
    Files.write(runner.folder.resolve(copy), source.portable().getBytes(UTF_8));
    Outcome build = runTool(fillIn(traits.build));
    if (build.status != 0) {
      throw doesNotCompile(build.out + build.err, err);
    }
    command = fillIn(traits.run);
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
    Map<String, List<String>> values = new HashMap<>();
    values.put("TOOL", Arrays.asList(tool));
    values.put("SOURCE", Arrays.asList(copy));
    values.put("MACROS", macros());
    // Windows needs the ending, and no other system minds it.
    values.put("BINARY", Arrays.asList(runner.folder.resolve("solution.exe").toString()));
    return Stream.of(template.split(" "))
        .flatMap(word -> values.getOrDefault(word, Arrays.asList(word)).stream())
        .collect(toList());
  }
}
