package curves.io;

import java.io.Flushable;
import java.io.IOException;
import java.io.PrintStream;

/** Writes one answer a line, as ASCII bytes, in constant memory. Only whole lines go out. */
public final class AnswerWriter implements Flushable {
  private static final int CAPACITY = 1 << 16;

  /** The characters of 000 to 999, the first in the lowest byte. */
  private static final int[] THREE_DIGITS = new int[1000];

  static {
    THREE_DIGITS[0] = 0x303030;
    for (int i = 1; i < 1000; i++) {
      THREE_DIGITS[i] = (THREE_DIGITS[i / 10] >>> 8) | (('0' + i % 10) << 16);
    }
  }

  private final PrintStream out;
  private final boolean numbered;
  private final byte[] buffer = new byte[CAPACITY + 64]; // and room for one more line
  private int length;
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
      flush();
    }
  }

  /** Sends the lines written so far, and throws if they cannot be delivered. */
  @Override
  public void flush() throws IOException {
    out.write(buffer, 0, length);
    length = 0;
    // A PrintStream hides a full disk or a closed pipe unless it is asked.
    if (out.checkError()) {
      throw new IOException("cannot write the output");
    }
  }

  private void append(long value) {
    int group = (int) value;
    int leadingZeros = value >= 100 ? 0 : value >= 10 ? 1 : 2;
    if (value >= 1000) {
      long thousands = value / 1000;
      append(thousands);
      group = (int) (value - 1000 * thousands);
    }
    // Always three bytes. What follows overwrites those that were not needed.
    int digits = THREE_DIGITS[group] >>> (8 * leadingZeros);
    int end = length;
    buffer[end] = (byte) digits;
    buffer[end + 1] = (byte) (digits >>> 8);
    buffer[end + 2] = (byte) (digits >>> 16);
    length = end + 3 - leadingZeros;
  }
}
