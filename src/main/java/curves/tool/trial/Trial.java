package curves.tool.trial;

import static java.util.stream.Collectors.toList;

import curves.tool.problem.Input;
import curves.tool.program.Outcome;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One input, with our solver's answer and what the user's solution did. */
public final class Trial {
  public final Input input;
  public final String expected;
  public final Outcome outcome;

  /** The right answers and the program's, without their form. */
  public final List<String> right;

  public final List<String> given;

  /** What a judge would say, and what it would say if the form did not matter. */
  public final Verdict asJudged;

  public final Verdict verdict;

  Trial(Input input, String expected, Outcome outcome, Reading reading) {
    this.input = input;
    this.expected = expected;
    this.outcome = outcome;
    right = shared(Verdict.answers(expected).stream());
    Stream<String> printed = reading.answers(outcome.out, right.size()).stream();
    // One too many shows extra output as well as a million do.
    given = shared(printed.limit(right.size() + 1).map(Reading::plain));
    asJudged = Verdict.of(expected, outcome);
    verdict = outcome.status != 0 ? asJudged : given.equals(right) ? Verdict.SAME : Verdict.WRONG;
  }

  /** The runs on a large input have mostly the same answers, so each is stored only once. */
  private List<String> shared(Stream<String> answers) {
    return (input.isLarge() ? answers.map(String::intern) : answers).collect(toList());
  }

  Trial readAs(Reading reading) {
    return new Trial(input, expected, outcome, reading);
  }

  public boolean failed() {
    return verdict != Verdict.SAME;
  }

  public boolean hasAnswerForEach() {
    return outcome.status == 0 && given.size() == right.size();
  }

  public boolean hasExtraOutput() {
    return outcome.status == 0
        && (given.size() > right.size() || given.stream().anyMatch(Reading::isLabelled));
  }

  /** Among extra output, a wrong answer may be only a misreading. */
  public boolean hasClearWrongAnswer() {
    return verdict == Verdict.WRONG && !hasExtraOutput();
  }

  /** Returns the right answers that the program gave. */
  public Stream<String> rightAnswers() {
    return IntStream.range(0, hasAnswerForEach() ? right.size() : 0)
        .filter(i -> given.get(i).equals(right.get(i)))
        .mapToObj(right::get);
  }

  /** Returns its index, in a failure that has an answer for each case. */
  public int firstWrongAnswer() {
    int at = 0;
    while (given.get(at).equals(right.get(at))) {
      at++;
    }
    return at;
  }

  public boolean printedLike(Trial other) {
    return outcome.status == other.outcome.status && outcome.out.equals(other.outcome.out);
  }

  public boolean endedLike(Trial other) {
    return outcome.status == other.outcome.status && given.equals(other.given);
  }
}
