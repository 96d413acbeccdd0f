package curves.tool.text;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads a small file of the user's, however it was saved. */
public final class SavedText {
  private static final String CP949 = "x-windows-949";

  private SavedText() {}

  /** Returns the bytes, and stops reading as soon as they pass the limit. */
  public static byte[] bytes(Path file, int maxMegabytes) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] chunk = new byte[8192];
    try (InputStream in = Files.newInputStream(file)) {
      for (int length; (length = in.read(chunk)) >= 0; ) {
        bytes.write(chunk, 0, length);
        if (bytes.size() > (maxMegabytes << 20)) {
          throw new IOException(file + " is over the limit of " + maxMegabytes + " MB");
        }
      }
    }
    return bytes.toByteArray();
  }

  /** Returns UTF-8, UTF-16 or CP949 text with no byte order mark, and with \n as its line end. */
  public static String read(Path file, int maxMegabytes) throws IOException {
    byte[] bytes = bytes(file, maxMegabytes);
    String text = new String(bytes, UTF_8);
    if (bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE) {
      text = new String(bytes, UTF_16);
    } else if (text.startsWith("\uFEFF")) {
      text = text.substring(1);
    } else if (!Arrays.equals(text.getBytes(UTF_8), bytes)) {
      if (!Charset.isSupported(CP949)) {
        throw new IOException(file + " is not UTF-8, and this Java lacks CP949; save it as UTF-8");
      }
      text = new String(bytes, CP949);
    }
    return text.replaceAll("\r\n?", "\n");
  }
}
