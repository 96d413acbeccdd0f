package curves.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** Has the JDK turn bytes into text as they arrive. It expects UTF-8. */
final class Decoder {
  private CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
  private final ByteBuffer unread = ByteBuffer.wrap(new byte[2 * TokenReader.CAPACITY], 0, 0);
  boolean inUtf16;

  void add(byte[] bytes, int from, int to) {
    unread.compact().put(bytes, from, to - from).flip();
  }

  /** Decodes some more into chars, and returns how many. 0 means that it needs more bytes. */
  int next(char[] chars, boolean atTheTop, boolean last) throws IOException {
    CharBuffer text = CharBuffer.wrap(chars);
    if (decoder.decode(unread, text, last).isError() && text.position() == 0) {
      text.put(inAnotherEncoding(atTheTop, last));
    }
    return text.position();
  }

  /** GBK serves for CP949 too: A1 A1 is a wide space, and A3 xx wide ASCII, with U+FFE3 for ~. */
  private String inAnotherEncoding(boolean atTheTop, boolean last) throws IOException {
    int first = unread.get(unread.position()) & 0xFF;
    int second = unread.remaining() > 1 ? unread.get(unread.position() + 1) & 0xFF : -1;
    if (second < 0 && first != 0xA0 && !last) {
      return "";
    } else if (atTheTop && !inUtf16 && first + second == 0xFE + 0xFF) {
      inUtf16 = true;
      decoder =
          (first < second ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE).newDecoder();
      return " ";
    }
    boolean wide = (first == 0xA1 || first == 0xA3) && second > 0xA0;
    byte[] bytes = new byte[wide || inUtf16 && second >= 0 ? 2 : 1];
    unread.get(bytes);
    String name = wide ? "GBK" : first == 0xA0 ? "ISO-8859-1" : "UTF-8";
    return new String(bytes, inUtf16 ? decoder.charset().name() : name).replace('\uFFE3', '~');
  }
}
