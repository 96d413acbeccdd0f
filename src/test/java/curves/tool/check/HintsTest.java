package curves.tool.check;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Fault;
import curves.testing.InProcess;
import curves.tool.mistake.Mistake;
import curves.tool.program.Solution;
import curves.tool.trial.Trials;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Ties each hint to a wrong Java program of faults.txt, which shares no code with the tool. */
@Tag("slow")
class HintsTest {
  private static final Map<Fault, Solution> PROGRAMS = new LinkedHashMap<>();

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    List<Fault> faults = Fault.all();
    faults.removeIf(it -> !it.isListed() || !it.file.endsWith(".java"));
    Iterator<Solution> programs =
        InProcess.compile(faults.stream().map(it -> it.source).collect(toList()), folder)
            .iterator();
    faults.forEach(it -> PROGRAMS.put(it, programs.next()));
  }

  static Set<Fault> wrongProgramGetsItsHint() {
    return PROGRAMS.keySet();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void wrongProgramGetsItsHint(Fault fault) throws IOException {
    Trials trials = new Trials(fault.problem, PROGRAMS.get(fault), status -> {});
    Search search = new Search(trials, 1);
    search.shrink(search.find(search.edgeCases.size() + 1, () -> false));
    assertThat(Mistake.hint(new Diagnosis(trials, search).find()))
        .as("%s", fault)
        .contains(fault.finding);
  }

  @ParameterizedTest
  @EnumSource
  void someProgramWantsThisHintAndNoOther(Mistake mistake) {
    assertThat(PROGRAMS.keySet())
        .withFailMessage("faults.txt needs a Java line with words that only %s has", mistake)
        .anyMatch(it -> hintsWith(it.finding).equals(Arrays.asList(mistake)));
  }

  private static List<Mistake> hintsWith(String words) {
    return Stream.of(Mistake.values())
        .filter(it -> Mistake.hint(EnumSet.of(it)).contains(words))
        .collect(toList());
  }
}
