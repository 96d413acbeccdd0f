package curves.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** Has the JDK turn bytes into text as they arrive. It expects UTF-8. */
final class Decoder {
  private final ByteBuffer unread = ByteBuffer.wrap(new byte[2 * TokenReader.CAPACITY], 0, 0);
  private CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();

  void add(byte[] bytes, int from, int to) {
    unread.compact().put(bytes, from, to - from).flip();
  }

  /** Decodes some more into chars, and returns how many. 0 means that it needs more bytes. */
  int next(char[] chars, boolean atTheTop, boolean last) throws IOException {
    CharBuffer text = CharBuffer.wrap(chars);
    if (decoder.decode(unread, text, last).isError() && text.position() == 0) {
      text.put(takeRefusedBytes(atTheTop, last));
    }
    return text.position();
  }

  boolean isInUtf16() {
    return decoder.charset() != StandardCharsets.UTF_8;
  }

  /** Where no encoding fits, the JDK gives a replacement character, which is never a digit. */
  private String takeRefusedBytes(boolean atTheTop, boolean last) throws IOException {
    int first = peek(0);
    int second = peek(1);
    if (isInUtf16()) { // half a character
      return take(Math.min(2, unread.remaining()), decoder.charset().name());
    } else if (first == 0xA0) { // the no-break space of Windows-1252
      return take(1, "ISO-8859-1");
    } else if (second < 0 && !last) { // The next byte will tell.
      return "";
    } else if (atTheTop && first == 0xFF && second == 0xFE) { // the mark of UTF-16, low byte first
      return switchTo(StandardCharsets.UTF_16LE);
    } else if (atTheTop && first == 0xFE && second == 0xFF) { // the same, high byte first
      return switchTo(StandardCharsets.UTF_16BE);
    } else if ((first == 0xA1 || first == 0xA3) && second > 0xA0) {
      // The wide space and wide ASCII, which CP949 and GBK share. Their wide ~ is U+FFE3.
      return take(2, "GBK").replace('\uFFE3', '~');
    }
    return take(1, "UTF-8");
  }

  /** Returns a byte that lies ahead, or -1 if it has not arrived. */
  private int peek(int ahead) {
    return ahead < unread.remaining() ? unread.get(unread.position() + ahead) & 0xFF : -1;
  }

  private String take(int count, String encoding) throws IOException {
    byte[] bytes = new byte[count];
    unread.get(bytes);
    return new String(bytes, encoding);
  }

  /** Returns a space, because no text at all would mean "wait for more bytes". */
  private String switchTo(Charset encoding) {
    decoder = encoding.newDecoder();
    return " ";
  }
}
