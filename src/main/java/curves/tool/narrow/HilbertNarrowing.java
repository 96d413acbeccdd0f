package curves.tool.narrow;

import static curves.hilbert.HilbertCurve.houses;
import static curves.hilbert.HilbertCurve.x;
import static curves.hilbert.HilbertCurve.y;
import static java.util.stream.Collectors.toList;

import curves.tool.narrow.HilbertAnswers.Answer;
import curves.tool.problem.Inputs;
import curves.tool.trial.Trial;
import curves.tool.trial.Trials;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One run holds many cases, so all pairs at a low order show a program's picture of the curve. */
final class HilbertNarrowing extends Narrowing {
  /** Up to here, all pairs take a few runs. */
  private static final int LOW_ORDER = 3;

  /** From here, 100 (dx^2 + dy^2) can pass 32 bits. */
  private static final int FIRST_LARGE_ORDER = 12;

  private static final Part[] QUADRANTS = {Part.FIRST, Part.SECOND, Part.THIRD, Part.LAST};

  /** The answers cannot tell these two apart, but the user can. */
  private static final String COMPARE_POSITIONS =
      "Either a house is misplaced, or the distance formula is wrong. Print your two positions for"
          + " this example, and compare them with those that the explain command prints.";

  private final HilbertAnswers answers = new HilbertAnswers();

  HilbertNarrowing(Trials trials, Trial shown) {
    super(trials, shown);
  }

  @Override
  Finding find() throws IOException, Inconclusive {
    List<long[]> rows = shown.input.rows;
    if (rows.size() <= 4 && wrongAmong(rows, row -> Collections.singletonList(row)).isEmpty()) {
      return new Finding(
          "each case below is right alone, but not together", Part.SHARED, Part.LOOP);
    }
    trials.all.forEach(answers::add);
    // A case may fail only for its place in a long input, and then its order is not to blame.
    ask(Collections.singletonList(rows.get(shown.firstWrongAnswer())));
    List<long[]> lowPairs = allPairs(1);
    lowPairs.addAll(allPairs(2));
    ask(lowPairs);
    Collections.reverse(lowPairs);
    ask(lowPairs);
    int order = answers.changing == null ? lowestWrongOrder() : 0;
    if (answers.changing != null) {
      return new Finding(answers.changing, Part.SHARED, Part.LOOP);
    } else if (answers.areAllTheSame()) {
      return new Finding(
          "every answer is " + answers.at(1, 1, 1).shown() + ": " + answers.example(order));
    } else if (answers.wrong().count() >= 3 && answers.wrong().allMatch(Answer::isClose)) {
      return new Finding(
          "every wrong answer is nearly right: " + answers.example(order), Part.FORMULA);
    } else if (order >= FIRST_LARGE_ORDER) {
      return new Finding(wrongFrom(order), Part.SIZE);
    } else if (order > LOW_ORDER) {
      return new Finding(wrongFrom(order));
    }
    List<Answer> low = answers.upTo(Math.max(2, order));
    Finding finding = dependsOnlyOnOffsets(low) ? formula(order) : asymmetry(low);
    return finding != null ? finding : placing(order);
  }

  private String wrongFrom(int order) {
    String below = order == 1 ? "wrong" : "right up to order " + (order - 1) + ", and wrong";
    return below + " from order " + order + ": " + answers.example(order);
  }

  private int lowestWrongOrder() throws IOException, Inconclusive {
    Random random = new Random(1);
    for (int verified = 2; ; ) {
      int lowest = answers.wrong().mapToInt(it -> it.order).min().getAsInt();
      if (lowest <= 2 || lowest == verified) {
        return lowest;
      }
      ask(allPairs(LOW_ORDER));
      // Every order below, and then the one just below, which is the likeliest to fail too.
      for (int from : lowest > LOW_ORDER + 1 ? new int[] {LOW_ORDER + 1, lowest - 1} : new int[0]) {
        List<long[]> rows = new ArrayList<>();
        for (int i = 0; i < Inputs.MOST_ROWS; i++) {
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

  private static boolean dependsOnlyOnOffsets(List<Answer> low) {
    Map<String, Set<String>> byOffset = new HashMap<>();
    for (Answer it : low) {
      int dx = x(it.order, it.a) - x(it.order, it.b);
      int dy = y(it.order, it.a) - y(it.order, it.b);
      byOffset.computeIfAbsent(dx + " " + dy, absent -> new HashSet<>()).add(it.given);
    }
    return byOffset.values().stream().allMatch(it -> it.size() == 1);
  }

  /** Houses that are stretched, squeezed or all in one place look like a wrong formula too. */
  private Finding formula(int order) {
    String seen = "the answer depends only on dx and dy, but " + answers.example(order);
    boolean neighboursAreRight = !answers.at(1, 1, 2).isWrong() && !answers.at(1, 1, 4).isWrong();
    return neighboursAreRight ? new Finding(seen, Part.FORMULA) : new Finding(seen);
  }

  private Finding asymmetry(List<Answer> low) {
    for (Answer it : low) {
      Answer back = answers.at(it.order, it.b, it.a);
      if (!it.given.equals(back.given) || it == back && Math.abs(it.value()) > 0) {
        String contrast = it == back ? ", though they are the same house" : ", but " + back;
        String seen = "a and b are not treated alike: " + it + contrast;
        return new Finding(seen, Part.PASS, Part.SHARED, Part.FORMULA);
      }
    }
    return null;
  }

  /** A quadrant's rule is used at every level, so a fault in it spares the houses that avoid it. */
  private Finding placing(int order) {
    int[] suspects =
        IntStream.range(0, 4)
            .filter(q -> answers.rightAmong(order, i -> (i >> (2 * order - 2)) != q))
            .filter(q -> answers.rightAmong(2, i -> i / 4 != q && i % 4 != q))
            .toArray();
    return suspects.length == 1
        ? misplaced(order, suspects[0])
        : new Finding(wrongFrom(order), COMPARE_POSITIONS);
  }

  private Finding misplaced(int order, int quadrant) {
    long size = houses(order) / 4;
    long first = quadrant * size + 1;
    long house =
        LongStream.range(first, first + size)
            .filter(it -> shiftThatFits(order, it) != null)
            .findFirst()
            .orElse(first);
    String name = QUADRANTS[quadrant].name().toLowerCase(Locale.ROOT) + " quadrant";
    String which =
        size == 1 ? "house " + house + " (the " + name + ") is" : "houses of the " + name + " are";
    String seen = "at order " + order + ", only " + which + " misplaced";
    int[] shift = shiftThatFits(order, house);
    if (shift != null) {
      seen += size == 1 ? ". It" : ". House " + house;
      seen +=
          " acts as if at "
              + place(order, house, shift[0], shift[1])
              + ", not "
              + place(order, house, 0, 0);
    }
    // A wrong first cell moves three quadrants one way along the diagonal, and the last the other.
    return quadrant == 3 && (shift == null || shift[0] == shift[1])
        ? new Finding(seen, Part.LAST, Part.CHOOSE, Part.START)
        : new Finding(seen, QUADRANTS[quadrant], Part.CHOOSE);
  }

  /** Returns {dx, dy} from a house's place to where the program seems to have it, or null. */
  private int[] shiftThatFits(int order, long house) {
    int reach = 4 << order;
    for (int dx = -reach; dx <= reach; dx++) {
      for (int dy = -reach; dy <= reach; dy++) {
        if ((dx != 0 || dy != 0)
            && fits(order, house, x(order, house) + dx, y(order, house) + dy)) {
          return new int[] {dx, dy};
        }
      }
    }
    return null;
  }

  private static String place(int order, long house, int dx, int dy) {
    return "column " + (x(order, house) + dx) + ", row " + (y(order, house) + dy);
  }

  /** Returns whether that place explains the distances from a house to the other quadrants. */
  private boolean fits(int order, long house, int atX, int atY) {
    long size = houses(order) / 4;
    for (long other = 1; other <= houses(order); other++) {
      long metres = Math.round(10 * Math.hypot(atX - x(order, other), atY - y(order, other)));
      if ((other - 1) / size != (house - 1) / size
          && answers.at(order, house, other).value() != metres) {
        return false;
      }
    }
    return true;
  }

  private static List<long[]> allPairs(int order) {
    long count = houses(order);
    return LongStream.range(0, count * count)
        .mapToObj(i -> new long[] {order, i / count + 1, i % count + 1})
        .collect(toList());
  }

  private void ask(List<long[]> rows) throws IOException, Inconclusive {
    int most = Math.min(Inputs.MOST_ROWS, trials.problem.maxRows);
    for (int from = 0; from < rows.size(); from += most) {
      Trial trial = run(new ArrayList<>(rows.subList(from, Math.min(rows.size(), from + most))));
      if (!trial.hasAnswerForEach()) {
        throw new Inconclusive();
      }
      answers.add(trial);
    }
  }
}
