package curves.io;

import java.io.Flushable;
import java.io.IOException;
import java.io.PrintStream;

/** Writes one answer a line, as ASCII bytes, in constant memory. Only whole lines go out. */
public final class AnswerWriter implements Flushable {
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

  /** Three digits a call, because dividing a long is slow and dividing a small int is not. */
  private void append(long value) {
    long thousands = value / 1000;
    if (thousands > 0) {
      append(thousands);
    }
    int group = (int) (value - 1000 * thousands);
    int end = length;
    // A leading zero is written, and then written over.
    buffer[end] = (byte) ('0' + group / 100);
    end += value >= 100 ? 1 : 0;
    buffer[end] = (byte) ('0' + group / 10 % 10);
    end += value >= 10 ? 1 : 0;
    buffer[end] = (byte) ('0' + group % 10);
    length = end + 1;
  }
}
