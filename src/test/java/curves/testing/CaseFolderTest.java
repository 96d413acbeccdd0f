package curves.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaseFolderTest {
  @TempDir Path folder;

  private CaseFolder sampleAnd(String files) throws IOException {
    for (String file : ("sample.in sample.out " + files).split(" ")) {
      Files.createFile(folder.resolve(file));
    }
    return new CaseFolder(folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "._sample.in ._sample.out",
        ".DS_Store .sample.in.swp",
        "sample.in.bak",
        "sample.out~",
        "#sample.in#"
      })
  void hiddenFilesAndBackupsAreSkipped(String files) throws IOException {
    CaseFolder found = sampleAnd(files);
    assertThat(found.cases()).as("cases beside %s", files).containsExactly("sample");
    assertThat(found.unpaired()).as("files that lack their pair").isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lone.in",
        "lone.out",
        "lone.txt",
        "mine.in.txt",
        "mine.in.txt mine.out",
        "mysample.in.txt",
        "sample.inner.in",
        "sample.in.2.in",
        "sample.in2 sample.out2",
        "sample.input sample.output"
      })
  void misnamedCaseIsUnpaired(String files) throws IOException {
    assertThat(sampleAnd(files).unpaired()).containsExactlyInAnyOrder(files.split(" "));
  }

  @Test
  void missingFolderHoldsNothing() throws IOException {
    CaseFolder missing = new CaseFolder(folder.resolve("missing"));
    assertThat(missing.cases()).isEmpty();
    assertThat(missing.unpaired()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "missing"})
  void folderThatIsNotTheUsersMustHaveACase(String name) {
    assertThatThrownBy(() -> Golden.in(folder.resolve(name))).hasMessageContaining("cases in");
  }
}
