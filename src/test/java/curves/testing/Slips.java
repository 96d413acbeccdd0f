package curves.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes one slip of the hand in a valid input. Whatever reads it must print no wrong answer. */
public final class Slips {
  private static final String LINE_END = "\n";

  /** A solver or a submission. */
  public interface Program {
    Run run(byte[] input) throws Exception;
  }

  private enum Slip {
    DOUBLE_A_NUMBER,
    DROP_A_NUMBER,
    MOVE_A_NUMBER_TO_THE_NEXT_LINE,
    SPLIT_A_NUMBER,
    DROP_THE_COUNT
  }

  private final Random random = new Random(11737);
  private final String solver;

  public Slips(String solver) {
    this.solver = solver;
  }

  public void assertNoWrongAnswer(Program program, int rounds) throws Exception {
    for (int round = 0; round < rounds; round++) {
      List<String> words = validInput(random.nextInt(4) == 0);
      String right = Learner.right(solver).run(bytes(words)).out;
      Slip slip = Slip.values()[round % Slip.values().length];
      make(slip, words);
      Run run = program.run(bytes(words)).withPlainLineEnds();
      String printed = run.out.replaceAll("#\\d+ ", "");
      // A program that stops may have printed the answers above the slip.
      String allowed =
          run.status == 0 ? right : right.substring(0, Math.min(right.length(), printed.length()));
      assertThat(printed)
          .as("after %s: %s", slip, String.join(" ", words).replace(LINE_END, "/"))
          .isEqualTo(allowed);
    }
  }

  /** The values are so small that most of them are still in range after they have moved. */
  private List<String> validInput(boolean isOneLine) {
    int count = 1 + random.nextInt(12);
    List<String> words = new ArrayList<>();
    words.add(Integer.toString(count));
    for (int row = 0; row < count; row++) {
      if (!isOneLine) {
        words.add(LINE_END);
      }
      int[] numbers =
          solver.equals("dragon")
              ? new int[] {from(3, 12), from(3, 12), from(0, 3), from(0, 2)}
              : new int[] {from(2, 12), from(1, 16), from(1, 16)};
      for (int number : numbers) {
        words.add(Integer.toString(number));
      }
    }
    words.add(LINE_END);
    return words;
  }

  private void make(Slip slip, List<String> words) {
    int at = random.nextInt(words.size() - 1);
    while (words.get(at).equals(LINE_END)) {
      at++;
    }
    String number = words.get(at);
    switch (slip) {
      case DOUBLE_A_NUMBER:
        words.add(at, number);
        break;
      case DROP_A_NUMBER:
        words.remove(at);
        break;
      case MOVE_A_NUMBER_TO_THE_NEXT_LINE:
        int lineEnd = at + words.subList(at, words.size()).indexOf(LINE_END);
        words.add(lineEnd - 1, words.remove(lineEnd));
        break;
      case SPLIT_A_NUMBER:
        String digits = number.length() > 1 ? number : "0" + number;
        words.set(at, digits.charAt(0) + " " + digits.substring(1));
        break;
      default:
        words.remove(0);
    }
  }

  private int from(int min, int max) {
    return min + random.nextInt(max - min + 1);
  }

  private static byte[] bytes(List<String> words) {
    return String.join(" ", words).getBytes(US_ASCII);
  }
}
