package curves.tool.check;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Drains one stream of a process, so that the process never blocks, and keeps its end. */
final class Capture extends Thread {
  private static final int LIMIT = 1 << 20;

  private final InputStream stream;
  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private volatile boolean overflowed;

  Capture(InputStream stream) {
    this.stream = stream;
    // A child that cannot be reached may hold the pipe open for ever.
    setDaemon(true);
    start();
  }

  @Override
  public void run() {
    byte[] chunk = new byte[8192];
    try (InputStream in = stream) {
      for (int length; (length = in.read(chunk)) >= 0; ) {
        keep(chunk, length);
      }
    } catch (IOException closed) {
      // Killing a process closes its streams. What was read until then stands.
    }
  }

  boolean overflowed() {
    return overflowed;
  }

  /** Returns what arrived, after a short wait for the stream's end. */
  String text() throws InterruptedException {
    join(300);
    synchronized (kept) {
      return kept.toString();
    }
  }

  private void keep(byte[] chunk, int length) {
    synchronized (kept) {
      if (kept.size() + length > LIMIT) {
        overflowed = true;
        byte[] all = kept.toByteArray();
        kept.reset();
        kept.write(all, all.length - chunk.length, chunk.length);
      }
      kept.write(chunk, 0, length);
    }
  }
}
