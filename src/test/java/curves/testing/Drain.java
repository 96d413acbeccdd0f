package curves.testing;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.concurrent.CompletableFuture;

/** Reads a stream of a process in the background, in bounded memory even if it never ends. */
final class Drain {
  private Drain() {}

  /** Keeps a text of up to that many characters whole. A longer one loses its middle. */
  static CompletableFuture<String> of(InputStream stream, Charset charset, long limit) {
    return CompletableFuture.supplyAsync(
        () -> read(stream, charset, limit), task -> new Thread(task).start());
  }

  private static String read(InputStream stream, Charset charset, long limit) {
    StringBuilder text = new StringBuilder();
    char[] chunk = new char[8192];
    try (Reader reader = new InputStreamReader(stream, charset)) {
      for (int n; (n = reader.read(chunk)) >= 0; ) {
        text.append(chunk, 0, n);
        if (text.length() > limit) {
          // The first wrong answer is near the start, and a stack trace is near the end.
          int kept = text.length() / 3;
          text.replace(kept, text.length() - kept, "\n[...]\n");
        }
      }
    } catch (IOException closed) {
      // Killing a process closes its streams, and so does a test of a broken pipe.
    }
    return text.toString();
  }
}
