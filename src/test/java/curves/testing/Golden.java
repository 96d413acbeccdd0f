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
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A NAME.in with its NAME.out. */
public final class Golden {
  private static final int MAX_MEGABYTES = 1024;
  private static final Pattern ANSWER =
      Pattern.compile("(?:# ?(?<label>\\d++):?+\\s*+)?(?<answer>\\S+)");

  public final String name;
  public final Path outFile;
  public final byte[] input;

  /** The bare answers, one a line, however the .out was saved and with or without "#t". */
  public final String answers;

  /** The same in the "#t" form. Labels that the .out has are kept, right or wrong. */
  public final String numberedAnswers;

  public Golden(Path folder, String name) throws IOException {
    this.name = folder.getFileName() + "/" + name;
    input = Files.readAllBytes(folder.resolve(name + ".in"));
    outFile = folder.resolve(name + ".out");
    // As in "check --cases", every kind of space is a blank, and so is Ctrl-Z.
    String text = SavedText.read(outFile, MAX_MEGABYTES).replaceAll("[\\p{Z}\\x1A]", " ");
    StringBuilder bare = new StringBuilder();
    StringBuilder numbered = new StringBuilder();
    Matcher found = ANSWER.matcher(text);
    for (int t = 1; found.find(); t++) {
      String label = found.group("label") == null ? Integer.toString(t) : found.group("label");
      bare.append(found.group("answer")).append('\n');
      numbered.append('#').append(label).append(' ').append(found.group("answer")).append('\n');
    }
    answers = bare.toString();
    numberedAnswers = numbered.toString();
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

  /** Returns the cases in testdata/, which the user may change or delete, and then the jar's. */
  public static List<Golden> all(Curve curve) throws IOException {
    List<Golden> cases = read(Paths.get("testdata", curve.folder));
    cases.addAll(ofTheJar(curve));
    return cases;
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
