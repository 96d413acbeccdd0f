package curves.tool.check;

import static curves.hilbert.HilbertCurve.houses;
import static curves.hilbert.HilbertCurve.x;
import static curves.hilbert.HilbertCurve.y;
import static java.util.stream.Collectors.toList;

import curves.tool.text.Printable;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** One run holds many cases, so all pairs at a low order show a program's picture of the curve. */
final class HilbertNarrowing extends Narrowing {
  /** Up to here, all pairs take a few runs. */
  private static final int LOW_ORDER = 3;

  /** From here, 100 (dx^2 + dy^2) can pass 32 bits. */
  private static final int FIRST_LARGE_ORDER = 12;

  private static final int ROWS = 1000;
  private static final String[] QUADRANTS = {"first", "second", "third", "last"};

  /** One case, with what the program printed for it. */
  private static final class Answer {
    final int order;
    final long a;
    final long b;
    final String given;
    final String right;

    Answer(Trial trial, int i) {
      order = (int) trial.input.rows.get(i)[0];
      a = trial.input.rows.get(i)[1];
      b = trial.input.rows.get(i)[2];
      given = trial.given.get(i);
      right = trial.right.get(i);
    }

    boolean isWrong() {
      return !given.equals(right);
    }

    /** C++'s cout prints six digits of a double. */
    boolean isClose() {
      return Math.abs(value() - Long.parseLong(right)) <= 1
          || new BigDecimal(right, new MathContext(6)).toPlainString().equals(given);
    }

    double value() {
      return given.matches("-?\\d++(\\.\\d++)?") ? Double.parseDouble(given) : Double.NaN;
    }

    @Override
    public String toString() {
      return "\"" + order + " " + a + " " + b + "\" gives " + Printable.excerpt(given, 1, 0).trim();
    }
  }

  /** The first answer to each {n, a, b}. */
  private final Map<List<Long>, Answer> answers = new LinkedHashMap<>();

  /** A finding about a case that got two different answers, or null. */
  private String changing;

  HilbertNarrowing(Trials trials, Trial shown) {
    super(trials, shown);
  }

  @Override
  String find() throws IOException, Inconclusive {
    String lookAtState = " Look at what is not reset, and at how the later cases are read.";
    List<long[]> rows = shown.input.rows;
    boolean rightAlone = rows.size() <= 4;
    for (int i = 0; i < rows.size() && rightAlone; i++) {
      rightAlone = isRight(rows.subList(i, i + 1));
    }
    if (rightAlone) {
      return "each case is right alone, so something is kept from one case to the next."
          + lookAtState;
    }
    trials.all.forEach(this::record);
    List<long[]> lowPairs = allPairs(1);
    lowPairs.addAll(allPairs(2));
    ask(lowPairs);
    Collections.reverse(lowPairs);
    ask(lowPairs);
    int order = changing == null ? lowestWrongOrder() : 0;
    if (changing != null) {
      return changing + ", so something is kept from one case to the next." + lookAtState;
    } else if (wrong().count() >= 3 && wrong().allMatch(Answer::isClose)) {
      return "every wrong answer is nearly right: "
          + example(order)
          + ". Look at the distance formula, its rounding, and how it is printed.";
    } else if (order > LOW_ORDER) {
      return "right up to order "
          + (order - 1)
          + ", and wrong from order "
          + order
          + (order >= FIRST_LARGE_ORDER
              ? ". Look for a 32-bit value, or for a table or loop that ends too early."
              : ". Look at the number types, and at how a house number becomes a position.");
    }
    return fromThePicture(order);
  }

  private int lowestWrongOrder() throws IOException, Inconclusive {
    Random random = new Random(1);
    for (int verified = 2; ; ) {
      int lowest = wrong().mapToInt(it -> it.order).min().getAsInt();
      if (lowest <= 2 || lowest == verified) {
        return lowest;
      }
      ask(allPairs(LOW_ORDER));
      // Every order below, and then the one just below, which is the likeliest to fail too.
      for (int from : lowest > LOW_ORDER + 1 ? new int[] {LOW_ORDER + 1, lowest - 1} : new int[0]) {
        List<long[]> rows = new ArrayList<>();
        for (int i = 0; i < ROWS; i++) {
          int order = from + i % (lowest - from);
          rows.add(new long[] {order, someHouse(order, random), someHouse(order, random)});
        }
        ask(rows);
      }
      verified = lowest;
    }
  }

  /** Half of them are at the end of a quadrant, or at its start. */
  private static long someHouse(int order, Random random) {
    long seam = houses(order) / 4 * random.nextInt(4) - random.nextInt(2);
    return 1 + Math.floorMod(random.nextBoolean() ? seam : random.nextLong(), houses(order));
  }

  private String fromThePicture(int order) {
    List<Answer> low =
        answers.values().stream().filter(it -> it.order <= Math.max(2, order)).collect(toList());
    Map<List<Integer>, String> byOffset = new HashMap<>();
    if (low.stream()
        .allMatch(it -> byOffset.computeIfAbsent(offset(it), key -> it.given).equals(it.given))) {
      return "the answer depends only on dx and dy, but "
          + example(order)
          + ". Look at the distance formula"
          + otherCauseOfOffsets();
    }
    for (Answer it : low) {
      Answer back = at(it.order, it.b, it.a);
      if (!it.given.equals(back.given) || it.a == it.b && Math.abs(it.value()) > 0) {
        return "a and b are not treated alike: "
            + it
            + (it == back ? ", though they are the same house" : ", but " + back)
            + ". Look at where each is read and passed on, at what is kept from a to b, and at dx and dy.";
      }
    }
    // A quadrant's rule is used at every level, so a fault in it must spare the houses that avoid
    // it.
    int top = 2 * order - 2;
    List<Integer> suspects = new ArrayList<>();
    for (int q = 0; q < 4; q++) {
      int digit = q;
      if (rightAmong(order, i -> (i >> top) != digit)
          && rightAmong(2, i -> i / 4 != digit && i % 4 != digit)) {
        suspects.add(q);
      }
    }
    if (suspects.size() == 1) {
      return misplaced(order, suspects.get(0));
    }
    return (order > 1 ? "right up to order " + (order - 1) + ". At order " : "at order ")
        + order
        + ", a and b are treated alike, but houses are misplaced: "
        + example(order)
        + ". Look at how a house number becomes a position.";
  }

  /** Houses that are stretched, squeezed or all in one place look like a wrong formula too. */
  private String otherCauseOfOffsets() {
    if (Stream.of(2, 3, 4).allMatch(b -> at(1, 1, b).given.equals("0"))) {
      return ", at how far apart houses are placed, and at how a and b are passed on.";
    }
    boolean scaleIsRight = !at(1, 1, 2).isWrong() && !at(1, 1, 4).isWrong();
    return scaleIsRight ? "." : ", and at how far apart houses are placed.";
  }

  private String misplaced(int order, int quadrant) {
    long size = houses(order) / 4;
    List<Answer> across =
        wrong().filter(it -> it.order == order && (it.a - 1) / size == quadrant).collect(toList());
    long house = across.get(0).a;
    String finding =
        "at order "
            + order
            + ", only "
            + (size == 1 ? "house " + house + " (the " : "houses of the ")
            + QUADRANTS[quadrant]
            + (size == 1 ? " quadrant) is" : " quadrant are")
            + " misplaced.";
    String look = " Look at how that quadrant is chosen and placed";
    int reach = 4 << order;
    int trueX = x(order, house);
    int trueY = y(order, house);
    for (int dx = -reach; dx <= reach; dx++) {
      for (int dy = -reach; dy <= reach; dy++) {
        if ((dx != 0 || dy != 0) && fits(order, house, trueX + dx, trueY + dy)) {
          // A first cell other than (0, 0) moves three quadrants one way, and the last the other.
          boolean likeAnotherStart = quadrant == 3 && dx == dy && dx % 2 == 0;
          return String.format(
              Locale.ROOT,
              "%s %s acts as if at column %d, row %d, not column %d, row %d.%s%s.",
              finding,
              size == 1 ? "It" : "House " + house,
              trueX + dx,
              trueY + dy,
              trueX,
              trueY,
              look,
              likeAnotherStart ? ", and at the first values of x and y" : "");
        }
      }
    }
    return finding + look + ".";
  }

  /** Returns whether that place explains the distances from a house to the other quadrants. */
  private boolean fits(int order, long house, int atX, int atY) {
    long size = houses(order) / 4;
    return LongStream.rangeClosed(1, houses(order))
        .filter(other -> (other - 1) / size != (house - 1) / size)
        .allMatch(
            other ->
                at(order, house, other)
                    .given
                    .equals(
                        ""
                            + Math.round(
                                10 * Math.hypot(atX - x(order, other), atY - y(order, other)))));
  }

  /** The test is given each house's number less 1. */
  private boolean rightAmong(int order, IntPredicate test) {
    return wrong()
        .noneMatch(
            it -> it.order == order && test.test((int) it.a - 1) && test.test((int) it.b - 1));
  }

  private static List<Integer> offset(Answer it) {
    return Arrays.asList(
        x(it.order, it.a) - x(it.order, it.b), y(it.order, it.a) - y(it.order, it.b));
  }

  private String example(int order) {
    Answer first = wrong().filter(it -> it.order == order).findFirst().get();
    return first + ", not " + first.right;
  }

  private Stream<Answer> wrong() {
    return answers.values().stream().filter(Answer::isWrong);
  }

  private Answer at(long order, long a, long b) {
    return answers.get(Arrays.asList(order, a, b));
  }

  private static List<long[]> allPairs(int order) {
    long count = houses(order);
    return LongStream.range(0, count * count)
        .mapToObj(i -> new long[] {order, i / count + 1, i % count + 1})
        .collect(toList());
  }

  private void ask(List<long[]> rows) throws IOException, Inconclusive {
    int most = Math.min(ROWS, trials.problem.maxRows);
    for (int from = 0; from < rows.size(); from += most) {
      Trial trial = run(new ArrayList<>(rows.subList(from, Math.min(rows.size(), from + most))));
      if (!trial.hasAnswerForEach()) {
        throw new Inconclusive();
      }
      record(trial);
    }
  }

  private void record(Trial trial) {
    for (int i = 0; i < trial.right.size() && trial.hasAnswerForEach(); i++) {
      Answer now = new Answer(trial, i);
      Answer first =
          answers.computeIfAbsent(Arrays.asList((long) now.order, now.a, now.b), key -> now);
      if (changing == null && !first.given.equals(now.given)) {
        changing = "in one input " + first + ", and in another " + now;
      }
    }
  }
}
