package curves.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/** Times whole processes against references. docs/performance.md gives the command and method. */
public final class Benchmark {
  private static final String CASES = "src/main/resources/curves/tool/problem";
  private static final Contender FLOOR = new Contender("target/test-classes", "curves.bench.Floor");
  private static final Contender TEXTBOOK =
      new Contender("target/test-classes", "curves.bench.TextbookHilbert");

  private Benchmark() {}

  public static void main(String[] args) throws Exception {
    Files.createDirectories(Contender.FOLDER.toPath());
    Contender[] hilbert = ours("curves.hilbert.Main", "swea-11737", "Solution");
    Contender[] dragon = ours("curves.dragon.Main", "boj-15685", "Main");
    System.out.println("JDK " + System.getProperty("java.version"));
    System.out.println(
        "| Work | Ratio | Solver | Full file | Short file | Solver's time | Reference's time"
            + " | Extra memory |");
    System.out.println("|---|---|---|---|---|---|---|---|");
    compare("Hilbert sample", hilbert, new File(CASES, "hilbert/sample.in"), FLOOR, 301);
    compare(
        "20 dragons of generation 10",
        dragon,
        new File(CASES, "dragon/twenty-longest.in"),
        FLOOR,
        301);
    compare("1,000 queries, order 31", hilbert, queries(1000, 31), FLOOR, 301);
    compare("1,000,000 queries, order 15", hilbert, queries(1_000_000, 15), TEXTBOOK, 31);
    compare("10,000,000 queries, order 15", hilbert, queries(10_000_000, 15), TEXTBOOK, 11);
    compareEncodings(hilbert[0], queries(1_000_000, 15), 31);
  }

  private static void compareEncodings(Contender solver, File clean, int rounds) throws Exception {
    String text = "\uFEFF" + new String(Files.readAllBytes(clean.toPath()), US_ASCII);
    for (String encoding : new String[] {"UTF-8", "UTF-16LE"}) {
      File saved = new File(Contender.FOLDER, encoding + ".in");
      Files.write(saved.toPath(), text.getBytes(encoding));
      if (!Arrays.equals(solver.output(saved, "-Xmx8m"), solver.output(clean, "-Xmx8m"))) {
        throw new IllegalStateException("outputs differ on " + saved);
      }
      double[][] millis = new double[2][rounds];
      for (int round = 0; round < rounds; round++) {
        millis[0][round] = solver.millis(saved);
        millis[1][round] = solver.millis(clean);
      }
      System.out.println(encoding + " with a BOM / clean: " + ratios(millis[0], millis[1]));
    }
  }

  /** Returns the solver, its full submission and its short one. */
  private static Contender[] ours(String main, String problem, String className) throws Exception {
    return new Contender[] {
      new Contender("target/classes", main),
      compiled("submit/" + problem, className),
      compiled("short/" + problem, className)
    };
  }

  private static Contender compiled(String folder, String className) throws IOException {
    File classes = Files.createDirectories(new File(Contender.FOLDER, folder).toPath()).toFile();
    String source = Paths.get("target", folder, className + ".java").toString();
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-d", classes.getPath(), source)
        != 0) {
      throw new IOException("cannot compile " + source);
    }
    return new Contender(classes.getPath(), className);
  }

  private static File queries(int count, int order) throws IOException {
    File file = new File(Contender.FOLDER, count + ".in");
    Random random = new Random(count);
    try (PrintWriter out = new PrintWriter(file)) {
      out.print(count + "\n");
      for (int i = 0; i < count; i++) {
        long a = 1 + (random.nextLong() >>> (64 - 2 * order));
        long b = 1 + (random.nextLong() >>> (64 - 2 * order));
        out.print(order + " " + a + " " + b + "\n");
      }
    }
    return file;
  }

  private static void compare(
      String work, Contender[] ours, File input, Contender reference, int rounds) throws Exception {
    byte[] expected = rightOutput(input);
    for (Contender contender : ours) {
      // The short submission keeps all its output until the end.
      String heap = contender == ours[2] ? "-Xmx2g" : "-Xmx8m";
      if (!Arrays.equals(contender.output(input, heap), expected)) {
        throw new IllegalStateException("outputs differ on " + input);
      }
    }

    Contender[] all = {ours[0], ours[1], ours[2], reference};
    double[][] millis = new double[all.length][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int turn = 0; turn < all.length; turn++) {
        // Rotating who goes first keeps one program from always following another.
        int next = (round + turn) % all.length;
        millis[next][round] = all[next].millis(input);
      }
    }
    boolean floor = reference == FLOOR;
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %s | %s | %s | %.1f ms | %.1f ms | %.1f MB |%n",
        work,
        floor ? "ours / floor" : "textbook / ours",
        floor ? ratios(millis[0], millis[3]) : ratios(millis[3], millis[0]),
        floor ? ratios(millis[1], millis[3]) : ratios(millis[3], millis[1]),
        floor ? ratios(millis[2], millis[3]) : ratios(millis[3], millis[2]),
        quartile(millis[0], 2),
        quartile(millis[3], 2),
        Math.max(ours[0].megabytes(input), ours[1].megabytes(input)) - FLOOR.megabytes(input));
  }

  private static byte[] rightOutput(File input) throws Exception {
    File golden = new File(input.getPath().replaceFirst("in$", "out"));
    if (!golden.exists()) {
      return TEXTBOOK.output(input, "-Xmx2g");
    }
    // Git may have given it CRLF.
    return (String.join("\n", Files.readAllLines(golden.toPath())) + "\n").getBytes(US_ASCII);
  }

  private static String ratios(double[] over, double[] under) {
    double[] ratios =
        IntStream.range(0, over.length).mapToDouble(i -> over[i] / under[i]).toArray();
    return String.format(
        Locale.ROOT,
        "%.2f (%.2f-%.2f)",
        quartile(ratios, 2),
        quartile(ratios, 1),
        quartile(ratios, 3));
  }

  private static double quartile(double[] values, int which) {
    return Arrays.stream(values).sorted().toArray()[values.length * which / 4];
  }
}
