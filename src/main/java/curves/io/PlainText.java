package curves.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;

/**
 * Turns the rest of an input into ASCII. It reads UTF-8, or UTF-16 if the input starts with that
 * mark. A character with no plain form becomes its code, which is never a number.
 */
final class PlainText {
  /** A code has six characters, so this many always fit the reader's buffer. */
  private final char[] chars = new char[1 << 13];

  private final Rest rest;
  private final Reader text;

  /** The rest of the input is the bytes that the reader holds, and then those of its stream. */
  PlainText(byte[] held, CaseReader reader, boolean startsTheInput) {
    String start = new String(held, 0, Math.min(2, held.length), StandardCharsets.ISO_8859_1);
    boolean isUtf16 =
        startsTheInput && (start.equals("\u00FF\u00FE") || start.equals("\u00FE\u00FF"));
    rest = new Rest(held, reader);
    text = new InputStreamReader(rest, isUtf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
  }

  /** Returns how many bytes it has written from the offset on, or -1 at the end. */
  int read(byte[] into, int offset) throws IOException {
    int count = text.read(chars);
    if (count < 0 || rest.wasCutOff) { // Half a character is no fault if the other half may come.
      return -1;
    }
    int end = offset;
    for (int i = 0; i < count; i++) {
      char c = chars[i] < 128 ? chars[i] : plain(chars[i]);
      if (c < 128) {
        into[end++] = (byte) c;
      } else {
        for (char part : Word.code(c).toCharArray()) {
          into[end++] = (byte) part;
        }
      }
    }
    return end - offset;
  }

  private static char plain(char c) {
    if (c >= '\uFF01' && c <= '\uFF5E') { // full-width ASCII
      return (char) (c - '\uFF01' + '!');
    } else if (c == '\u2212') { // the minus sign of typeset text
      return '-';
    }
    boolean hasNoWidth = Character.getType(c) == Character.FORMAT; // such as a byte order mark
    boolean isHangulFiller = c == '\u3164';
    return Character.isSpaceChar(c) || hasNoWidth || isHangulFiller ? ' ' : c;
  }

  private static final class Rest extends InputStream {
    private final InputStream held;
    private final CaseReader reader;
    boolean wasCutOff;

    Rest(byte[] held, CaseReader reader) {
      this.held = new ByteArrayInputStream(held);
      this.reader = reader;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      if (held.available() > 0) {
        return held.read(into, offset, length);
      }
      wasCutOff = reader.readsNoMore();
      return reader.read(into, offset, length);
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }
  }
}
