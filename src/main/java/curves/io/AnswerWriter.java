package curves.io;

import java.io.Flushable;
import java.io.IOException;
import java.io.PrintStream;

/**
 * Writes one answer a line, as ASCII bytes, in constant memory. An answer is held back until it is
 * released, because the line of input that it came from may still be refused.
 */
public final class AnswerWriter implements Flushable {
  private static final int CAPACITY = 1 << 16;

  /**
   * The three ASCII digits of each number from 000 to 999, packed into an int with the first digit
   * in the lowest byte. Entry 42 holds '0', '4' and '2', so it is 0x323430.
   */
  private static final int[] THREE_DIGITS = new int[1000];

  static {
    for (int i = 0; i < 1000; i++) {
      int hundreds = '0' + i / 100;
      int tens = '0' + i / 10 % 10;
      int ones = '0' + i % 10;
      THREE_DIGITS[i] = hundreds | (tens << 8) | (ones << 16);
    }
  }

  private final PrintStream out;
  private final boolean numbered;
  private final byte[] buffer = new byte[CAPACITY + 64]; // and room for one more line
  private int length;
  private int released;
  private long answers;

  /** Writes to out. If numbered, line t starts with "#t ". */
  public AnswerWriter(PrintStream out, boolean numbered) {
    this.out = out;
    this.numbered = numbered;
  }

  /** Adds an answer, which must not be negative. */
  public void write(long answer) throws IOException {
    if (answer < 0) {
      throw new IllegalArgumentException("an answer must not be negative");
    } else if (numbered) {
      buffer[length++] = '#';
      append(++answers);
      buffer[length++] = ' ';
    }
    append(answer);
    buffer[length++] = '\n';
    if (length >= CAPACITY) {
      if (length - released >= CAPACITY) { // There is no room to hold more back.
        release();
      }
      flush();
    }
  }

  /** Lets the answers so far go out with the next flush. */
  public void release() {
    released = length;
  }

  /** Sends the released answers, and throws if they cannot be delivered. */
  @Override
  public void flush() throws IOException {
    out.write(buffer, 0, released);
    length -= released;
    System.arraycopy(buffer, released, buffer, 0, length);
    released = 0;
    // A PrintStream hides a full disk or a closed pipe unless it is asked.
    if (out.checkError()) {
      throw new IOException("cannot write the output");
    }
  }

  /** Writes the digits in groups of three, which takes a third of the divisions. */
  private void append(long value) {
    int group = (int) value;
    // Only the first group drops its zeros: 7042 is "7" and "042". Asking the whole value and not
    // the group sees to that, because for any later group the value is at least 1000.
    int leadingZeros = value >= 100 ? 0 : value >= 10 ? 1 : 2;
    if (value >= 1000) {
      long thousands = value / 1000;
      append(thousands);
      group = (int) (value - 1000 * thousands);
    }
    // The shift drops the zeros. Three bytes are always stored, and later writes cover the spare.
    int digits = THREE_DIGITS[group] >>> (8 * leadingZeros);
    int end = length;
    buffer[end] = (byte) digits;
    buffer[end + 1] = (byte) (digits >>> 8);
    buffer[end + 2] = (byte) (digits >>> 16);
    length = end + 3 - leadingZeros;
  }
}
