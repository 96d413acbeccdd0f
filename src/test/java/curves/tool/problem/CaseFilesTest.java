package curves.tool.problem;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import curves.testing.Golden;
import curves.testing.Learner;
import curves.tool.mistake.Mistake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CaseFilesTest {
  private static final Set<Mistake> ONLY_ABOVE_ORDER_15 =
      EnumSet.of(Mistake.INT_SHIFT, Mistake.INT_HOUSE_NUMBERS, Mistake.DOUBLE_AT_HIGH_ORDERS);

  @TempDir Path folder;

  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void setIsRightAndCatchesEveryMistakeThatCanOccur(Problem problem) throws IOException {
    String summary = CaseFiles.writeSet(problem, 5, folder);
    List<Golden> set = Golden.in(folder);
    assertThat(summary).startsWith("Wrote " + set.size() + " cases");
    assertThat(set).anyMatch(it -> it.name.contains("heaviest"));
    for (Golden golden : set) {
      assertThat(golden.name).matches(".*/\\d\\d(-[a-z\\d]+)+");
      assertThat(golden.answers)
          .isEqualTo(Learner.right(problem.curve.folder).run(golden.input).out);
    }
    for (Mistake mistake : Mistake.of(problem)) {
      assertThat(Golden.anyCatches(set, mistake))
          .as("the set catches %s", mistake)
          .isEqualTo(problem.maxLevel > 15 || !ONLY_ABOVE_ORDER_15.contains(mistake));
    }
  }

  @Test
  void setIsNotWrittenAtAllIfOneNameIsTaken(@TempDir Path other) throws IOException {
    CaseFiles.writeSet(Problem.BOJ_15685, 1, other);
    String name = new TreeSet<>(Arrays.asList(other.toFile().list())).last();
    Path mine = Files.write(folder.resolve(name), "mine".getBytes());
    assertThatIOException()
        .isThrownBy(() -> CaseFiles.writeSet(Problem.BOJ_15685, 1, folder))
        .withMessageContaining(mine.toString());
    assertThat(mine).hasContent("mine");
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @Test
  void savedCaseTakesTheFirstFreeNumber() throws IOException {
    Path mine = Files.write(folder.resolve("swea-11737-1.out"), "mine".getBytes());
    Input sample = Inputs.of(Problem.SWEA_11737, 1).samples().get(0);
    assertThat(CaseFiles.save(Problem.SWEA_11737, sample, folder)).hasFileName("swea-11737-2.in");
    assertThat(folder.resolve("swea-11737-2.out")).hasContent("#1 10\n#2 30\n#3 50\n");
    assertThat(mine).hasContent("mine");
  }

  /** The right values are the number of files that release 3712120 writes, and their CRC-32. */
  @ParameterizedTest
  @CsvSource({
    "SWEA_11737, 50, 3814235164",
    "BOJ_5405, 50, 3572488422",
    "ACWING_98, 52, 2802717240",
    "BOJ_15685, 96, 734675983"
  })
  void setStartsWithTheReleasedNamesAndBytes(Problem problem, int files, long checksum)
      throws IOException {
    CaseFiles.writeSet(problem, 5, folder);
    CRC32 crc = new CRC32();
    for (String name :
        new ArrayList<>(new TreeSet<>(Arrays.asList(folder.toFile().list()))).subList(0, files)) {
      crc.update(name.getBytes(US_ASCII));
      crc.update(Files.readAllBytes(folder.resolve(name)));
    }
    assertThat(crc.getValue())
        .as("a set may only gain files, and an input's name is its file's")
        .isEqualTo(checksum);
  }
}
