package curves.tool.check;

import static java.util.stream.Collectors.toList;

import curves.tool.mistake.Imitation;
import curves.tool.mistake.Mistake;
import curves.tool.mistake.Prediction;
import curves.tool.problem.Input;
import curves.tool.trial.Trial;
import curves.tool.trial.Trials;
import curves.tool.trial.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Names a mistake only if it predicts every run so far, passing or failing; then one input of each
 * family of edge cases, and up to four inputs on which it shows. Where the language decides what
 * happens, as when a curve leaves the array, a mistake predicts nothing.
 */
final class Diagnosis {
  /** Fewer wrong answers or crashes than this, though foretold exactly, could be chance. */
  private static final int MIN_EVIDENCE = 3;

  private static final int TELLING_RUNS = 4;
  private static final int MAX_DRAWS = 120;

  private final Trials trials;
  private final Search search;

  /** The mistakes that still fit, each with its forms that may. */
  private final Map<Mistake, List<Imitation>> suspects = new EnumMap<>(Mistake.class);

  Diagnosis(Trials trials, Search search) {
    this.trials = trials;
    this.search = search;
    Mistake.of(trials.problem).forEach(it -> suspects.put(it, new ArrayList<>(it.forms())));
  }

  /** Returns the mistakes that the program behaves exactly like. */
  Set<Mistake> find() throws IOException {
    narrow(failuresFirst());
    tryEachKindOfEdgeCase();
    for (Mistake mistake : new ArrayList<>(suspects.keySet())) {
      tryWhereItShows(mistake);
    }
    suspects.values().removeIf(forms -> evidence(forms.get(0)) < MIN_EVIDENCE);
    return suspects.keySet();
  }

  /** A neighbouring fault differs from the suspect at some edge. */
  private void tryEachKindOfEdgeCase() throws IOException {
    for (Input input : search.edgeCases) {
      if (!input.isVariant()
          && suspects.values().stream().anyMatch(it -> it.get(0).run(input.rows).isTestable())) {
        test(input);
      }
    }
  }

  private void tryWhereItShows(Mistake mistake) throws IOException {
    int runs = 0;
    for (int draw = 0;
        draw < MAX_DRAWS && runs < TELLING_RUNS && suspects.containsKey(mistake);
        draw++) {
      int edges = search.edgeCases.size();
      Input whole =
          draw % 3 == 2
              ? search.edgeCases.get(edges - 1 - draw / 3 % edges)
              : search.inputs.randomCase();
      // A few rows are less likely than many to meet behaviour that cannot be foretold.
      for (int rows : new int[] {whole.rows.size(), 4, 2}) {
        Input input = whole.withRows(whole.rows.subList(0, Math.min(rows, whole.rows.size())));
        if (faults(suspects.get(mistake).get(0), input) > 0 && test(input)) {
          runs++;
          break;
        }
      }
    }
  }

  /** Runs an input unless it has been run, and returns whether it did. */
  private boolean test(Input input) throws IOException {
    boolean isNew = !trials.earlier(input).isPresent();
    if (isNew) {
      narrow(Arrays.asList(trials.run("testing a likely cause", input)));
    }
    return isNew;
  }

  /** Drops forms until each mistake's first agrees with every run. The others wait their turn. */
  private void narrow(List<Trial> fresh) {
    for (List<Imitation> forms : suspects.values()) {
      List<Trial> unseen = fresh;
      while (!forms.isEmpty() && !unseen.stream().allMatch(it -> agrees(forms.get(0), it))) {
        forms.remove(0);
        unseen = failuresFirst();
      }
    }
    suspects.values().removeIf(List::isEmpty);
  }

  /** They rule out the most. */
  private List<Trial> failuresFirst() {
    return trials.all.stream().sorted(Comparator.comparing(it -> !it.failed())).collect(toList());
  }

  private static boolean agrees(Imitation form, Trial trial) {
    Prediction prediction = form.run(trial.input.rows);
    return trial.outcome.status == 0
        ? prediction.allows(trial.given)
        : prediction.allowsFailure(trial.outcome.status, trial.outcome.err);
  }

  /** Counts the failures that the form foretold. */
  private int evidence(Imitation form) {
    Set<String> counted = new HashSet<>();
    return trials.all.stream()
        .filter(it -> it.failed() && counted.add(it.input.text()))
        .mapToInt(it -> faults(form, it.input))
        .sum();
  }

  /** Counts the crash, or the wrong answers, that a form is sure to give. */
  private int faults(Imitation form, Input input) {
    Prediction prediction = form.run(input.rows);
    List<String> right = Verdict.answers(trials.problem.answer(input));
    int faults = prediction.crashes() ? 1 : 0;
    for (int i = 0; i < prediction.answers.length; i++) {
      boolean wrong = !right.get(i).equals(Long.toString(prediction.answers[i]));
      faults += wrong && prediction.isCertain(i) ? 1 : 0;
    }
    return faults;
  }
}
