package curves.testing;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.InputMismatchException;
import java.util.NoSuchElementException;

/** Takes the place of Scanner for programs in the tests' JVM, where its patterns would be slow. */
public final class QuickScanner {
  private final InputStream in;

  public QuickScanner(InputStream in) {
    this.in = in;
  }

  public int nextInt() {
    long value = nextLong();
    if (value != (int) value) {
      throw new InputMismatchException();
    }
    return (int) value;
  }

  /** Check ends each number with exactly one blank. */
  public long nextLong() {
    try {
      long value = 0;
      for (int c; (c = in.read()) != ' ' && c != '\n'; value = 10 * value + c - '0') {
        if (c < 0) {
          throw new NoSuchElementException();
        }
      }
      return value;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
