package curves.tool.check;

import static java.util.stream.Collectors.toList;

import curves.tool.trial.Reading;
import curves.tool.trial.Trial;
import curves.tool.trial.Trials;
import curves.tool.trial.Verdict;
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

  /** The failure that the report shows is null if there is none. */
  static List<String> of(Trials trials, Trial shown) {
    List<Trial> ended = trials.ended();
    List<String> notes = new ArrayList<>();
    String more = "there is more output than answers";
    if (trials.reading != Reading.EVERYTHING) {
      notes.add(more + ". The answers were taken from " + trials.reading.where + NO_DEBUG_PRINTS);
    } else if (ended.stream().anyMatch(Trial::hasExtraOutput)) {
      notes.add(more + NO_DEBUG_PRINTS);
    }
    // A debug print may hold a "#" too, so beside extra output only a lack of any is sure.
    if (notes.isEmpty() || ended.stream().noneMatch(it -> it.outcome.out.contains("#"))) {
      addFirst(notes, ended, OutputNotes::prefix);
    }
    // The note on lost digits gives the same advice, and is about the input that is shown.
    if (shown == null || lostDigits(shown, trials.reading) == null) {
      addFirst(notes, ended, it -> decimals(it, trials.reading));
    }
    addFirst(notes, ended, OutputNotes::layout);
    if (isAlwaysTheSame(trials.all)) {
      notes.add("the output is the same for every input that was tried.");
    }
    return notes;
  }

  /** Returns what the output itself says about a failure, as it was found and as it is shown. */
  static List<String> explaining(Trial found, Trial shown, Reading reading) {
    if (isRightButForItsStatus(found) && isRightButForItsStatus(shown)) {
      return Arrays.asList("the output is right, but judges refuse an exit code other than 0.");
    }
    String loss = lostDigits(shown, reading);
    return loss == null ? Arrays.asList() : Arrays.asList(loss);
  }

  private static String lostDigits(Trial shown, Reading reading) {
    List<String> printed = reading.answers(shown.outcome.out, shown.right.size());
    for (int i = 0; i < printed.size() && shown.hasAnswerForEach(); i++) {
      String right = shown.right.get(i);
      if (!shown.given.get(i).equals(right) && isShortened(printed.get(i), right)) {
        String loss =
            "the output has " + printed.get(i) + " for " + right + ", so digits are lost.";
        return loss + " Print an integer.";
      }
    }
    return null;
  }

  private static boolean isRightButForItsStatus(Trial trial) {
    return trial.verdict == Verdict.CRASH
        && Verdict.tokens(trial.outcome.out).equals(Verdict.tokens(trial.expected));
  }

  /** C++'s cout prints six digits of a double, and then an exponent. */
  private static boolean isShortened(String printed, String right) {
    return printed.matches("\\d(\\.\\d{1,5})?e\\+\\d\\d")
        && Math.abs(Double.parseDouble(printed) / Long.parseLong(right) - 1) < 1e-5;
  }

  private static boolean isAlwaysTheSame(List<Trial> runs) {
    Trial first = runs.get(0);
    return first.outcome.status == 0
        && !first.given.isEmpty()
        && runs.stream().allMatch(first::printedLike)
        && runs.stream().anyMatch(it -> !it.expected.equals(first.expected));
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

  private static String decimals(Trial trial, Reading reading) {
    for (String answer : reading.answers(trial.outcome.out, trial.right.size())) {
      String plain = Reading.plain(answer);
      if (!plain.equals(answer) && trial.right.contains(plain)) {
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
    } else if (lines.length > trial.right.size()) {
      fault = "a line end between \"#t\" and its answer";
    }
    String form =
        trial.expected.startsWith("#") ? "\"#t\", one space and the answer" : "one answer";
    return ("the output has " + fault + ", which a judge may refuse.")
        + (" Each line should hold " + form + ", and nothing else.");
  }
}
