package curves.tool.problem;

import curves.tool.text.WholeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Writes inputs as NAME.in, with the right output as NAME.out. No file is replaced. */
public final class CaseFiles {
  private static final int RANDOM_CASES = 10;

  private CaseFiles() {}

  /** Writes one case under the first number that is free, and returns its NAME.in. */
  public static Path save(Problem problem, Input input, Path folder) throws IOException {
    for (int number = 1; ; number++) {
      Map<Path, String> pair = pair(problem, input, folder, problem.id + "-" + number);
      if (pair.keySet().stream().noneMatch(WholeFile::exists)) {
        WholeFile.createAll(pair);
        return pair.keySet().iterator().next();
      }
    }
  }

  /** Writes check's edge cases and ten random inputs, sorted by kind, and says how many are new. */
  public static String writeSet(Problem problem, long seed, Path folder) throws IOException {
    Inputs inputs = Inputs.of(problem, seed);
    List<Input> cases = inputs.edgeCases();
    cases.addAll(Inputs.repeat(RANDOM_CASES, inputs::randomCase));
    cases.sort(Comparator.comparing(it -> it.kind));
    Map<Path, String> files = new LinkedHashMap<>();
    for (int i = 0; i < cases.size(); i++) {
      String words = cases.get(i).name.replaceAll("\\W+", "-");
      files.putAll(
          pair(problem, cases.get(i), folder, String.format(Locale.ROOT, "%02d-%s", i + 1, words)));
    }
    Set<String> written = new HashSet<>();
    for (Path file : WholeFile.createAll(files)) {
      written.add(file.toString().replaceFirst("\\.(in|out)$", ""));
    }
    int old = cases.size() - written.size();
    String count = written.size() + (written.size() == 1 ? " case" : " cases");
    String rest = old > 0 ? "; " + old + " were there already" : "";
    return "Wrote " + count + " to " + folder + rest;
  }

  private static Map<Path, String> pair(Problem problem, Input input, Path folder, String name) {
    Map<Path, String> pair = new LinkedHashMap<>();
    pair.put(folder.resolve(name + ".in"), input.text());
    pair.put(folder.resolve(name + ".out"), problem.answer(input));
    return pair;
  }
}
