package curves.io;

import java.io.IOException;
import java.io.PrintStream;

/** Writes one answer a line, as ASCII bytes, in constant memory. Only whole lines go out. */
public final class AnswerWriter {
  private static final int CAPACITY = 1 << 16;
  private static final int MAX_LINE = 64;

  private final PrintStream out;
  private final boolean numbered;
  private final byte[] buffer = new byte[CAPACITY + MAX_LINE];
  private int length;
  private long answers;

  /** Writes to out. If numbered, line t starts with "#t ". */
  public AnswerWriter(PrintStream out, boolean numbered) {
    this.out = out;
    this.numbered = numbered;
  }

  /** Adds an answer, which must not be negative. */
  public void write(long answer) throws IOException {
    if (numbered) {
      buffer[length++] = '#';
      append(++answers, ' ');
    }
    append(answer, '\n');
    if (length >= CAPACITY) {
      flush();
    }
  }

  /** Sends the lines written so far, and throws if they cannot be delivered. */
  public void flush() throws IOException {
    out.write(buffer, 0, length);
    length = 0;
    // A PrintStream hides a full disk or a closed pipe unless it is asked.
    if (out.checkError()) {
      throw new IOException("cannot write the output");
    }
  }

  private void append(long value, char after) {
    int end = length + 1;
    for (long rest = value / 10; rest > 0; rest /= 10) {
      end++;
    }
    for (int i = end - 1; i >= length; i--) {
      buffer[i] = (byte) ('0' + value % 10);
      value /= 10;
    }
    buffer[end] = (byte) after;
    length = end + 1;
  }
}
