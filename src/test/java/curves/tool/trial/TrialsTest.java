package curves.tool.trial;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Learner;
import curves.tool.problem.Input;
import curves.tool.problem.Inputs;
import curves.tool.problem.Problem;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import org.junit.jupiter.api.Test;

class TrialsTest {
  /** Otherwise a report would say that the output is the same for every input. */
  @Test
  void runsThatAreKeptStillShowThatTheOutputChanged() throws IOException {
    Iterator<Long> answers = Arrays.asList(-1L, -1L, -1L, -2L, -3L).iterator();
    Trials trials = new Trials(Problem.BOJ_15685, it -> Learner.printing(answers.next()), it -> {});
    Input input = Inputs.of(trials.problem, 1).heaviest();
    trials.run("the first", input);
    while (answers.hasNext()) {
      trials.forgetIfNothingNew(trials.run("a spare", input), null);
    }
    assertThat(trials.all)
        .extracting(it -> it.outcome.out.trim())
        .containsExactly("-1", "-1", "-2");
  }
}
