package curves.testing;

import static org.assertj.core.api.Assertions.assertThat;

import curves.tool.mistake.Mistake;
import curves.tool.problem.Curve;
import curves.tool.text.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** A NAME.in with its NAME.out. */
public final class Golden {
  private static final int MAX_MEGABYTES = 1024;

  public final String name;
  public final Path outFile;
  public final byte[] input;

  /** The bare answers, one a line, however the .out was saved and with or without "#t". */
  public final String answers;

  private final String saved;

  public Golden(Path folder, String name) throws IOException {
    this.name = folder.getFileName() + "/" + name;
    input = Files.readAllBytes(folder.resolve(name + ".in"));
    outFile = folder.resolve(name + ".out");
    String text = SavedText.read(outFile, MAX_MEGABYTES).trim();
    saved = text.isEmpty() ? "" : text.replaceAll("[ \t]*\n", "\n") + "\n";
    answers = saved.replaceAll("(?m)^#\\d+ ", "");
  }

  /** Returns the answers in the "#t" form. Labels that the .out has are kept, right or wrong. */
  public String numberedAnswers() {
    return saved.startsWith("#") ? saved : numbered(answers);
  }

  private static String numbered(String answers) {
    StringBuilder text = new StringBuilder();
    int number = 0;
    for (String answer : answers.isEmpty() ? new String[0] : answers.split("\n")) {
      text.append('#').append(++number).append(' ').append(answer).append('\n');
    }
    return text.toString();
  }

  public boolean catches(Mistake mistake) throws IOException {
    return !Learner.making(mistake)
        .run(input)
        .out
        .equals(Learner.right(mistake.curve.folder).run(input).out);
  }

  public static boolean anyCatches(List<Golden> cases, Mistake mistake) throws IOException {
    for (Golden golden : cases) {
      if (golden.catches(mistake)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the user's cases and then the jar's, so there is always one. */
  public static List<Golden> all(Curve curve) throws IOException {
    List<Golden> cases = ofTheUser(curve);
    cases.addAll(ofTheJar(curve));
    return cases;
  }

  /** Returns the cases in testdata/. The user may change them, or delete them all. */
  public static List<Golden> ofTheUser(Curve curve) throws IOException {
    return read(Paths.get("testdata", curve.folder));
  }

  /** Returns the tool's own cases. */
  public static List<Golden> ofTheJar(Curve curve) throws IOException {
    return in(Paths.get(curve.caseFile("")));
  }

  /** Returns one of the tool's own cases, such as "sample-4". */
  public static Golden ofTheJar(Curve curve, String name) throws IOException {
    return new Golden(Paths.get(curve.caseFile("")), name);
  }

  /** Returns every NAME.in that has its NAME.out, and fails if there is none. */
  public static List<Golden> in(Path folder) throws IOException {
    List<Golden> cases = read(folder);
    assertThat(cases.size()).as("cases in %s", folder).isPositive();
    return cases;
  }

  private static List<Golden> read(Path folder) throws IOException {
    List<Golden> cases = new ArrayList<>();
    for (String name : new CaseFolder(folder).cases()) {
      cases.add(new Golden(folder, name));
    }
    return cases;
  }

  /** The user and the jar have cases of the same name. */
  @Override
  public String toString() {
    return outFile.startsWith("src") ? name + " in the jar" : name;
  }
}
