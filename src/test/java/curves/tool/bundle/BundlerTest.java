package curves.tool.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;

import curves.testing.Run;
import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Edits small stand-ins, because the user may have edited the real solvers. A ~ is a line end. */
class BundlerTest {
  private static final String MAIN =
      "package curves.dragon;~~import curves.io.Two;~import java.io.PrintStream;~~"
          + "/** Not Unused. */~public final class Main {~"
          + "  /** Starts. */~  public static void main(String[] args) {~"
          + "    if (args.length > 0) {~      System.exit(2);~    }~  }~~"
          + "  static boolean solve(Object in, PrintStream out, PrintStream err) {~"
          + "    out.print(Used.VALUE * Two.VALUE); // kept~    return true;~  }~}~";
  private static final String SHORT =
      "package curves.exam;~~final class ShortHilbert {~  private ShortHilbert() {}~~"
          + "  public static void main(String[] args) {~"
          + "    StringBuilder out = new StringBuilder();~    int t = 1;~"
          + "    out.append('#').append(t).append(' ');~    System.out.print(out.append(6));~  }~}~";

  @TempDir Path folder;

  private static Bundler bundler(String old, String edited) {
    Map<String, String> sources = new HashMap<>();
    sources.put("dragon/Main", MAIN.replace(old, edited));
    sources.put("exam/ShortHilbert", SHORT.replace(old, edited));
    for (String name : "dragon/Used dragon/Unused dragon/V3 io/Two".split(" ")) {
      String body = " { static final int VALUE = " + (name.equals("io/Two") ? 2 : 3) + "; }";
      sources.put(name, "package p;~~public final class " + name.split("/")[1] + body);
    }
    sources.replaceAll((name, text) -> text.replace('~', '\n'));
    return new Bundler(sources::get);
  }

  private static String bundle(String old, String edited) throws IOException {
    return bundler(old, edited).bundle(Problem.BOJ_15685);
  }

  private void assertCompilesAndPrints(Problem problem, String text, String expected)
      throws IOException {
    Path file = Bundler.file(problem, folder);
    Files.createDirectories(file.getParent());
    Files.write(file, text.getBytes(UTF_8));
    Submission submission = new Submission(problem, folder);
    submission.assertObeysTheJudgesRules();
    submission.assertMeetsOurStandards();
    submission.compileAlone();
    submission.inProcess(new byte[0]).assertPrinted(expected);
  }

  @Test
  void takesOnlyTheClassesThatTheCodeNames() throws IOException {
    assertThat(bundle("", "")).contains("class Used", "// kept").doesNotContain("class Unused");
  }

  @Test
  void checkoutWithCrlfGivesTheSameFile() throws IOException {
    assertThat(bundle("~", "\r\n")).isEqualTo(bundle("", ""));
  }

  @Test
  void checksumHoldsThoughASourceHasSpacesAtItsLineEnds() throws IOException {
    String text = bundle("// kept", "// kept  ");
    assertThat(Checksum.matches(text)).as("as it was written").isTrue();
    assertThat(Checksum.matches(text.replace("kept  ", "kept"))).as("trimmed").isTrue();
  }

  @Test
  void checksumTellsAKoreanLetterFromAQuestionMark() throws IOException {
    assertThat(Checksum.matches(bundle("kept", "?").replace('?', '\uBC18'))).isFalse();
  }

  @Test
  void keepsEachCommentAndEscapesWhatIsNotAscii() throws IOException {
    assertThat(bundle("package", "// \uBC18 \uD83D\uDE00~package"))
        .contains("// \\ubc18 \\ud83d\\ude00\n");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kept | \uBC18\uC62C\uB9BC C:\\\uD55C",
        "Two.VALUE | \"\uBC18\uC62C\".length()",
        "/** Not Unused. */~ | ''",
        "'  /** Starts. */~' | ''",
        "/** Not Unused. */ | // Mine.",
        "package | /* Mine. */~// Mine too.~package",
        "kept | as curves.io.Two says",
        "public final class | public class",
        "'  ' | '\t'",
        "'  /** Starts. */' | '  /*~  public static void main(String[] a) {~    System.exit(1);~  }~  */~'",
        "Main {~ | Main {~  /*~  public static void main(String[] a) {~  }~  */~  int field;~",
        "'    if (args' | '/*~  }~*/~    if (args'",
        "import java.io | /*~import org.example.Library;~*/~import java.io",
        "import java.io | /* Mine. */ import java.io",
        "/** Not Unused. */ | /*~final class Main~*/",
        "Two.VALUE | \"import a;\".length() / 4",
        "Two.VALUE | ('\\u0022' - '\"' + Two.VALUE + \"\".length())",
        "'  ' | '    '",
        "args) {~ | args)~  {~// at the margin~",
        "java.io.PrintStream; | java.io.*; // all of it",
        "~import java | import static java.lang.Math.*; import java",
        "curves.io.Two | curves.io.*",
        "Used. | V3.",
        "Main {~ | Main {~  private static final class Helper {}~",
        "true;~  }~}~ | true;~  }~}~class Helper {}"
      })
  void rightEditStillGivesAWorkingSubmission(String old, String edited) throws IOException {
    assertThat(MAIN).contains(old);
    assertCompilesAndPrints(Problem.BOJ_15685, bundle(old, edited), "6");
  }

  @ParameterizedTest
  @CsvSource({"BOJ_5405, 6", "SWEA_11737, #1 6"})
  void shortClassWithTabsIsNumberedOnlyWhereTheJudgeWantsIt(Problem problem, String expected)
      throws IOException {
    assertCompilesAndPrints(problem, bundler("  ", "\t").bundleShort(problem), expected);
  }

  @ParameterizedTest
  @CsvSource({"sb, tc", "all_answers, case2", "\uB2F5, \uBC88\uD638"})
  void numberingIsLeftOutWhateverItsVariablesAreCalled(String out, String t) throws IOException {
    String renamed = SHORT.replaceAll("(?<!\\.)\\bout\\b", out).replaceAll("\\bt\\b", t);
    String text = bundler(SHORT, renamed).bundleShort(Problem.BOJ_5405);
    assertCompilesAndPrints(Problem.BOJ_5405, text, "6");
  }

  @Test
  void numberingIsLeftOutWithTheCommentAfterIt() throws IOException {
    String text = bundler("' ');", "' '); // the label").bundleShort(Problem.BOJ_5405);
    assertThat(text).doesNotContain("the label");
    assertCompilesAndPrints(Problem.BOJ_5405, text, "6");
  }

  /** In quadratic time, this would pass the limit. */
  @Test
  @Tag("slow")
  @Timeout(value = Run.HANG_SECONDS, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void longBlockCommentIsBundledInLinearTime() throws IOException {
    String comment = "/*" + new String(new char[2 << 20]).replace('\0', 'x') + "*/";
    String text = bundler("int t", comment + " int t").bundleShort(Problem.BOJ_5405);
    assertThat(text.contains(comment)).as("the comment is kept").isTrue();
    assertThat(text.contains("private")).as("the constructor is kept").isFalse();
  }

  @Test
  @Tag("slow")
  void thousandsOfCommentLinesAreBundled() throws IOException {
    String lines = String.join("", Collections.nCopies(20_000, "  // x~"));
    String text = bundle("  static boolean", lines + "  static boolean");
    assertThat(text.split("// x\n").length - 1).as("comments kept").isEqualTo(20_000);
  }

  @Test
  void numberingInACommentIsNotTakenForTheRealOne() throws IOException {
    String old = "/*~    out.append('#').append(t).append(' ');~    */ int t";
    String text = bundler("int t", old).bundleShort(Problem.BOJ_5405);
    assertCompilesAndPrints(Problem.BOJ_5405, text, "6");
  }

  @Test
  void classIsRenamedInCodeButNotInAString() throws IOException {
    String text = bundler("(6)", "(\"ShortHilbert\")").bundleShort(Problem.BOJ_5405);
    assertCompilesAndPrints(Problem.BOJ_5405, text, "ShortHilbert");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "java.io.PrintStream | org.example.Library | remove \"import org.example.Library;\"",
        "java.io.PrintStream | curves.tool.Cli | remove \"import curves.tool.Cli;\"",
        "curves.io.Two | static curves.io.Two.VALUE | remove \"import static curves.io.Two.VALUE;\"",
        "Two.VALUE | curves.io.Two.VALUE | import the class",
        "final class | interface | final class Main",
        "void main | void start | public static void main",
        "'    }~  }~~' | '    } }~~' | end it with a line",
        "kept | \uFFFD | save it as UTF-8"
      })
  void refusalNamesTheFileAndTheRemedy(String old, String edited, String remedy) {
    assertThatIOException()
        .isThrownBy(() -> bundle(old, edited))
        .withMessageContainingAll("src/main/java/curves/dragon/Main.java", remedy);
  }

  @Test
  void missingSourceIsRefusedByName() {
    assertThatExceptionOfType(SourceException.class)
        .isThrownBy(() -> bundler("", "").bundleShort(Problem.BOJ_15685))
        .withMessageContainingAll("exam/ShortDragon.java", "no such file");
  }

  /** Leaving out the whole line would lose the answer, and keeping it would number the answers. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {"' '); | ' ').append(5);", "out.append('#') | out.append(5); out.append('#')"})
  void numberingThatSharesItsLineIsRefused(String old, String edited) {
    assertThatIOException()
        .isThrownBy(() -> bundler(old, edited).bundleShort(Problem.BOJ_5405))
        .withMessageContainingAll("exam/ShortHilbert.java", "alone on a line");
  }

  @Test
  void numberingInDoubleQuotesIsToldWhatDiffers() {
    assertThatIOException()
        .isThrownBy(() -> bundler("append('#')", "append(\"#\")").bundleShort(Problem.BOJ_5405))
        .withMessageContaining("single quotes");
  }
}
