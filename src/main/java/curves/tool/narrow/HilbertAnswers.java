package curves.tool.narrow;

import static java.util.stream.Collectors.toList;

import curves.tool.text.Printable;
import curves.tool.trial.Trial;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** What a program has answered to each Hilbert case, over all its runs. */
final class HilbertAnswers {
  /** One case, with what the program printed for it. */
  static final class Answer {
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

    boolean isClose() {
      return Math.abs(value() - Long.parseLong(right)) <= 1;
    }

    double value() {
      return given.matches("-?\\d++(\\.\\d++)?") ? Double.parseDouble(given) : Double.NaN;
    }

    String shown() {
      return Printable.excerpt(given, 1, 0).trim();
    }

    @Override
    public String toString() {
      return "\"" + order + " " + a + " " + b + "\" gives " + shown();
    }
  }

  /** The first answer to each {n, a, b}. Sorted, so that no example depends on the runs' order. */
  private final Map<long[], Answer> answers =
      new TreeMap<>(
          Comparator.<long[]>comparingLong(row -> row[0])
              .thenComparingLong(row -> row[1])
              .thenComparingLong(row -> row[2]));

  /** Says which case got two different answers, or is null. */
  String changing;

  void add(Trial trial) {
    for (int i = 0; i < trial.right.size() && trial.hasAnswerForEach(); i++) {
      Answer now = new Answer(trial, i);
      Answer first = answers.computeIfAbsent(trial.input.rows.get(i), absent -> now);
      if (changing == null && !first.given.equals(now.given)) {
        changing = "in one input " + first + ", and in another " + now;
      }
    }
  }

  Answer at(long order, long a, long b) {
    return answers.get(new long[] {order, a, b});
  }

  List<Answer> upTo(int order) {
    return answers.values().stream().filter(it -> it.order <= order).collect(toList());
  }

  boolean areAllTheSame() {
    return answers.values().stream().map(it -> it.given).distinct().count() == 1;
  }

  Stream<Answer> wrong() {
    return answers.values().stream().filter(Answer::isWrong);
  }

  Stream<Answer> wrongAt(int order) {
    return wrong().filter(it -> it.order == order);
  }

  /** The test is given each house's number less 1. */
  boolean rightAmong(int order, IntPredicate test) {
    return wrongAt(order).noneMatch(it -> test.test((int) it.a - 1) && test.test((int) it.b - 1));
  }

  String example(int order) {
    return wrongAt(order).findFirst().map(it -> it + ", not " + it.right).get();
  }
}
