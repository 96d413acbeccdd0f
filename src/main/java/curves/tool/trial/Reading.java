package curves.tool.trial;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A way to tell a program's answers from the rest of its output. */
public enum Reading {
  EVERYTHING("everything", "N"),
  NUMBERED_LINES("the \"#t\" lines", "^# ?\\d{1,9}:? {1,9}N"),
  LONE_NUMBERS("the lines that hold only a number", "^N"),
  LAST_LINES("the end of the output", "(?<![\\d.,-])N\\D{0,9}"),
  FIRST_LINES("the start of the output", "^N");

  private static final String NUMBER = "-?\\d{1,19}(?:\\.\\d{0,20})?(?:[eE]\\+?\\d{1,2})?";
  private static final Pattern ONLY_NUMBER = Pattern.compile(NUMBER);

  /** What a wrong formula prints in the place of an answer. */
  private static final String NOT_A_NUMBER = "-?\\b(?:NaN|nan|Infinity|inf)\\b";

  public final String where;

  /** Finds the answer in a line. N in the table stands for it. */
  private final Pattern answer;

  Reading(String where, String line) {
    this.where = where;
    answer = Pattern.compile(line.replace("N", "(" + NUMBER + "|" + NOT_A_NUMBER + ")") + "$");
  }

  /** Returns the answers as they were printed. They need not be as many as were wanted. */
  public List<String> answers(String output, int wanted) {
    if (this == EVERYTHING) {
      return Verdict.answers(output);
    }
    List<String> found = new ArrayList<>();
    for (String line : output.split("\n")) {
      Matcher match = answer.matcher(line.trim());
      if (match.find()) {
        found.add(match.group(1));
      }
    }
    int extra = Math.max(0, found.size() - wanted);
    return found.subList(
        this == LAST_LINES ? extra : 0, found.size() - (this == FIRST_LINES ? extra : 0));
  }

  /** Returns whether it is a number with something stuck to it, such as "count=4". */
  static boolean isLabelled(String word) {
    return !ONLY_NUMBER.matcher(word).matches()
        && word.matches("[^\\d]*+\\d.*")
        && !word.matches("-?[\\d.]+");
  }

  /** Turns 10.0 and 1.0E1 into 10, and leaves alone what is no number. */
  public static String plain(String answer) {
    boolean isPlain = answer.indexOf('.') < 0 && answer.indexOf('e') < 0;
    return isPlain || !ONLY_NUMBER.matcher(answer).matches()
        ? answer
        : new BigDecimal(answer).stripTrailingZeros().toPlainString();
  }

  /** Returns the reading that these runs bear out. EVERYTHING means that none can be trusted. */
  public static Reading choose(List<Trial> runs) {
    int wanted = runs.stream().mapToInt(it -> it.right.size()).sum();
    Reading best = EVERYTHING;
    long bestScore = -1;
    for (Reading reading : values()) {
      List<Trial> read = runs.stream().map(it -> it.readAs(reading)).collect(toList());
      long score = read.stream().flatMap(Trial::rightAnswers).count();
      // Among many answers, a guess hits a few by luck.
      long luck = reading.isGuessed() ? wanted / 10 : 0;
      if (score - luck > bestScore
          && read.stream().allMatch(it -> it.hasAnswerForEach() && !it.hasExtraOutput())) {
        best = reading;
        bestScore = score;
      }
    }
    // The right answers may stand where no reading looks.
    boolean missedThem = bestScore < wanted && runs.stream().allMatch(best::answersMayBeElsewhere);
    return missedThem || best.isGuessed() && !best.isMostlyRight(runs) ? EVERYTHING : best;
  }

  /** Returns whether it takes numbers for answers only because of where they stand. */
  public boolean isGuessed() {
    return this == FIRST_LINES || this == LAST_LINES;
  }

  /** A 0 turns up in any dump, so only other answers count. */
  private boolean isMostlyRight(List<Trial> runs) {
    Predicate<String> telling = answer -> !answer.equals("0");
    long wanted = runs.stream().flatMap(it -> it.right.stream()).filter(telling).count();
    long right =
        runs.stream().flatMap(it -> it.readAs(this).rightAnswers()).filter(telling).count();
    return right > 0 && 2 * right >= wanted;
  }

  /** Returns whether the right answers stand, in their order, in what this reading may miss. */
  private boolean answersMayBeElsewhere(Trial trial) {
    // Answers that stand elsewhere do so in every run. So leave out the lines that were taken, or
    // one small answer that is in a debug line by luck would discredit a good reading.
    String rest =
        Stream.of(trial.outcome.out.split("\n"))
            .filter(line -> isGuessed() || !answer.matcher(line.trim()).find())
            .collect(joining("\n"));
    int matched = 0;
    // A label such as "count=" may run straight into an answer.
    for (String token : rest.split("[^#\\d.-]++|(?<!\\d)[.-](?!\\d)|(?=#)")) {
      matched += matched < trial.right.size() && token.equals(trial.right.get(matched)) ? 1 : 0;
    }
    return matched == trial.right.size();
  }
}
