package curves.testing;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import curves.tool.mistake.Mistake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** A NAME.in with its NAME.out. */
public final class Golden {
  public final String name;
  public final byte[] input;

  /** The bare answers, one a line, however the .out was saved and with or without "#t". */
  public final String answers;

  private final String saved;

  public Golden(Path folder, String name) throws IOException {
    this.name = folder.getFileName() + "/" + name;
    input = Files.readAllBytes(folder.resolve(name + ".in"));
    byte[] out = Files.readAllBytes(folder.resolve(name + ".out"));
    boolean utf16 = out.length > 0 && (out[0] & 0xFE) == 0xFE;
    String text = new String(out, utf16 ? UTF_16 : UTF_8).replace("\uFEFF", "").trim();
    saved = text.isEmpty() ? "" : text.replaceAll("[ \t]*(\r\n|\r|\n)", "\n") + "\n";
    answers = saved.replaceAll("(?m)^#\\d+ ", "");
  }

  /** Returns the answers in the "#t" form. Labels that the .out has are kept, right or wrong. */
  public String numberedAnswers() {
    if (saved.isEmpty() || saved.startsWith("#")) {
      return saved;
    }
    StringBuilder text = new StringBuilder();
    int number = 0;
    for (String answer : answers.split("\n")) {
      text.append('#').append(++number).append(' ').append(answer).append('\n');
    }
    return text.toString();
  }

  public boolean catches(Mistake mistake) throws IOException {
    return !Learner.making(mistake).run(input).out.equals(answers);
  }

  public static boolean anyCatches(List<Golden> cases, Mistake mistake) throws IOException {
    for (Golden golden : cases) {
      if (golden.catches(mistake)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the cases of the "hilbert" or "dragon" solver. */
  public static List<Golden> of(String solver) throws IOException {
    return in(Paths.get("testdata", solver));
  }

  public static List<Golden> in(Path folder) throws IOException {
    String[] files = folder.toFile().list((parent, file) -> !file.startsWith("."));
    assertThat(files).as("cases in %s", folder).isNotEmpty();
    List<Golden> cases = new ArrayList<>();
    for (String file : files) {
      String name = file.replaceFirst("\\.(in|out)$", "");
      assertThat(files).as("the pair of %s", file).contains(name + ".in", name + ".out");
      if (file.endsWith(".in")) {
        cases.add(new Golden(folder, name));
      }
    }
    cases.sort((a, b) -> a.name.compareTo(b.name));
    return cases;
  }

  @Override
  public String toString() {
    return name;
  }
}
