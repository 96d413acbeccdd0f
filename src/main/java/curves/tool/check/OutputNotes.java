package curves.tool.check;

import curves.tool.problem.Curve;
import curves.tool.problem.Input;
import curves.tool.problem.Rounding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** What the runs show about a program, beyond the verdict. */
final class OutputNotes {
  private OutputNotes() {}

  /** Returns the notes. It may run a few of the given inputs, to rule out chance. */
  static List<String> of(Trials trials, List<Input> edgeCases) throws IOException {
    // A small answer can turn up among other numbers by luck. These have larger answers, or more.
    List<Input> others = new ArrayList<>(edgeCases);
    others.removeIf(it -> it.kind == Input.Kind.SAMPLE && !it.isVariant());
    for (Input input : others.subList(0, 3)) {
      if (hasDebugPrints(trials.all)) {
        trials.run("are the answers there?", input);
      }
    }
    List<String> notes = new ArrayList<>();
    if (trials.stalledOnce) {
      notes.add(
          "a run passed the time limit, but not when it was repeated, so it does not count."
              + " On a busy machine, raise --timeout.");
    }
    trials.all.stream()
        .filter(it -> !it.failed())
        .map(OutputNotes::layout)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(
            it ->
                notes.add(
                    "the output has "
                        + it
                        + ", which a judge may refuse."
                        + " Print each answer on a line of its own, and nothing else."));
    if (hasDebugPrints(trials.all)) {
      notes.add(
          "the right answers are there, among other output."
              + " Print nothing else: send debug prints to stderr.");
    } else if (trials.problem.curve == Curve.HILBERT
        && trials.all.stream().anyMatch(Trial::failed)
        && trials.all.stream().allMatch(OutputNotes::fitsDoubles)) {
      notes.add(
          "everything else passed. Only distances right beside k + 0.5 fail, from rounding in"
              + " doubles, and the judge very probably accepts that. To be exact, round in integers.");
    }
    return notes;
  }

  /** Returns how right answers are laid out wrongly, or null. Judges forgive blanks at the ends. */
  private static String layout(Trial trial) {
    String actual =
        (trial.outcome.out + "\n").replaceAll("[ \t\r]+\n", "\n").replaceFirst("\n+\\z", "\n");
    if (actual.equals(trial.expected)) {
      return null;
    } else if (("\n" + actual).contains("\n\n")) {
      return "blank lines before or between answers";
    } else if (("\n" + actual).matches("(?s).*\n[ \t].*")) {
      return "spaces at the start of a line";
    }
    return actual.split("\n").length < trial.expected.split("\n").length
        ? "several answers on one line"
        : "other blanks inside a line than the judge's";
  }

  private static boolean hasDebugPrints(List<Trial> all) {
    return all.stream().anyMatch(it -> it.verdict == Verdict.WRONG)
        && all.stream().allMatch(it -> it.outcome.wasStopped() || holdsTheAnswers(it));
  }

  private static boolean holdsTheAnswers(Trial trial) {
    List<String> wanted = Verdict.tokens(trial.expected);
    int matched = 0;
    // A label such as "count=" may run straight into an answer.
    for (String token : trial.outcome.out.split("[^#\\d.-]+|(?<!\\d)[.-](?!\\d)|(?=#)")) {
      matched += matched < wanted.size() && token.equals(wanted.get(matched)) ? 1 : 0;
    }
    return trial.verdict == Verdict.SAME
        || trial.verdict == Verdict.WRONG && matched == wanted.size();
  }

  private static boolean fitsDoubles(Trial trial) {
    List<long[]> rows = trial.input.rows;
    List<String> actual = Verdict.tokens(trial.outcome.out);
    return !trial.failed()
        || trial.verdict == Verdict.WRONG
            && actual.size() == rows.size()
            && IntStream.range(0, rows.size())
                .allMatch(
                    i ->
                        actual.get(i).matches("0|[1-9]\\d{0,17}")
                            && Rounding.doublesMayGive(rows.get(i), Long.parseLong(actual.get(i))));
  }
}
