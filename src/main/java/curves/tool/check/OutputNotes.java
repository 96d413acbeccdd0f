package curves.tool.check;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the runs show about the form of a program's output. It runs nothing. */
final class OutputNotes {
  private static final String NO_DEBUG_PRINTS =
      ". Print only the answers, and send debug prints to stderr.";

  private OutputNotes() {}

  static List<String> of(Trials trials) {
    List<Trial> ended = trials.ended();
    List<String> notes = new ArrayList<>();
    String more = "there is more output than answers";
    if (trials.reading != Reading.EVERYTHING) {
      notes.add(more + ". The answers were taken from " + trials.reading.where + NO_DEBUG_PRINTS);
    } else if (ended.stream().anyMatch(Trial::hasExtraOutput)) {
      boolean there = ended.stream().allMatch(Reading::holdsTheAnswers);
      notes.add(more + (there ? ". The right answers are among it" : "") + NO_DEBUG_PRINTS);
    }
    // A debug print may hold a "#" too, so beside extra output only a lack of any is sure.
    if (notes.isEmpty() || ended.stream().noneMatch(it -> it.outcome.out.contains("#"))) {
      addFirst(notes, ended, OutputNotes::prefix);
    }
    addFirst(notes, ended, it -> decimals(trials.reading.answers(it.outcome.out, it.right.size())));
    addFirst(notes, ended, OutputNotes::layout);
    return notes;
  }

  private static void addFirst(List<String> notes, List<Trial> runs, Function<Trial, String> note) {
    runs.stream().map(note).filter(Objects::nonNull).findFirst().ifPresent(notes::add);
  }

  private static String prefix(Trial trial) {
    if (!trial.hasAnswerForEach() || prefixes(trial.outcome.out).equals(prefixes(trial.expected))) {
      return null;
    }
    return trial.expected.startsWith("#")
        ? "this judge wants \"#1 \" before the first answer, \"#2 \" before the second, and so on."
        : "this judge wants only the number on each line, with no \"#1 \" before it.";
  }

  private static List<String> prefixes(String output) {
    return Verdict.tokens(output).stream().filter(it -> it.startsWith("#")).collect(toList());
  }

  private static String decimals(List<String> answers) {
    for (String answer : answers) {
      String plain = Reading.plain(answer);
      if (!plain.equals(answer) && !plain.contains(".")) {
        return "the output has " + answer + " in place of " + plain + ". Print an integer.";
      }
    }
    return null;
  }

  /** Says how right answers are laid out wrongly. Judges forgive blanks at the ends. */
  static String layout(Trial trial) {
    if (trial.asJudged != Verdict.SAME || trial.outcome.out.equals(trial.expected)) {
      return null;
    }
    // Each run of blanks is tried only from its start, which keeps the time linear.
    String actual = (trial.outcome.out + "\n").replaceAll("(?<![ \t\r])[ \t\r]++\n", "\n");
    String[] lines = actual.split("\n");
    String fault = "other blanks inside a line than the judge's";
    if (Arrays.equals(lines, trial.expected.split("\n"))) {
      return null;
    } else if (Arrays.asList(lines).contains("")) {
      fault = "blank lines before or between answers";
    } else if (Stream.of(lines).anyMatch(it -> it.charAt(0) <= ' ')) {
      fault = "spaces at the start of a line";
    } else if (lines.length < trial.right.size()) {
      fault = "several answers on one line";
    }
    return "the output has "
        + fault
        + ", which a judge may refuse. Print each answer on a line of its own, and nothing else.";
  }
}
