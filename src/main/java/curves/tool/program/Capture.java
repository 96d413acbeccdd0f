package curves.tool.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Drains one stream of a process, so that the process never blocks, in bounded memory. */
final class Capture extends Thread {
  private static final int CHUNK = 8192;
  private static final byte[] GAP = "\n[...]\n".getBytes(UTF_8);

  private final InputStream stream;
  private final int limit;
  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private volatile boolean overflowed;

  /** Past the limit, only the start and the end are kept. */
  Capture(InputStream stream, int limit) {
    this.limit = limit;
    this.stream = stream;
    // A child that cannot be reached may hold the pipe open for ever.
    setDaemon(true);
    start();
  }

  @Override
  public void run() {
    byte[] chunk = new byte[CHUNK];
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
      String text = new String(kept.toByteArray(), UTF_8);
      return text.contains("\uFFFD") ? kept.toString() : text;
    }
  }

  private void keep(byte[] chunk, int length) {
    synchronized (kept) {
      if (kept.size() + length > limit) {
        overflowed = true;
        byte[] all = kept.toByteArray();
        kept.reset();
        kept.write(all, 0, CHUNK);
        kept.write(GAP, 0, GAP.length);
        kept.write(all, all.length - CHUNK, CHUNK);
      }
      kept.write(chunk, 0, length);
    }
  }
}
