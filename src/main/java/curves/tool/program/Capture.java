package curves.tool.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Empties a program's pipe on a thread of its own, so that the program never waits for us. Past a
 * limit, it keeps only the start and the end.
 */
final class Capture {
  private static final int KEPT = 8192;

  /** A child that we cannot stop may hold the pipe open. Its parent's output is there by then. */
  private static final int PATIENCE_SECONDS = 2;

  private final int limit;
  private final FutureTask<Void> reader;
  private final ByteArrayOutputStream start = new ByteArrayOutputStream();
  private final byte[] end = new byte[KEPT];
  private volatile long size;
  private volatile boolean taken;

  Capture(InputStream pipe, int limit) {
    this.limit = limit;
    reader = new FutureTask<>(() -> drain(pipe), null);
    Thread thread = new Thread(reader);
    thread.setDaemon(true);
    thread.start();
  }

  /** Closing the pipe ends whatever still prints to it. */
  private void drain(InputStream pipe) {
    byte[] chunk = new byte[KEPT];
    try (InputStream in = pipe) {
      for (int length; !taken && (length = in.read(chunk)) >= 0; ) {
        keep(chunk, length);
      }
    } catch (IOException closed) {
      // Stopping a process closes its pipes.
    }
  }

  private void keep(byte[] chunk, int length) {
    if (size < limit) {
      start.write(chunk, 0, length);
    }
    System.arraycopy(end, length, end, 0, KEPT - length);
    System.arraycopy(chunk, 0, end, KEPT - length, length);
    size += length;
  }

  boolean isOverLimit() {
    return size > limit;
  }

  /** Returns the text of a program that has ended. */
  String take() throws InterruptedException {
    try {
      reader.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException heldOpen) {
      taken = true;
    } catch (ExecutionException ourOwn) {
      throw new IllegalStateException(ourOwn.getCause());
    }
    byte[] bytes = start.toByteArray();
    return isOverLimit()
        ? new String(bytes, 0, KEPT, UTF_8) + "\n[...]\n" + new String(end, UTF_8)
        : new String(bytes, UTF_8);
  }
}
