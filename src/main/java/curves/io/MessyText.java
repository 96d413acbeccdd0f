package curves.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/**
 * Makes input that a person saved look as a judge would send it. Bytes become text, odd characters
 * become plain ones, and comments, a code fence and a heading become spaces. Line ends stay.
 */
final class MessyText {
  /** A tab, a vertical tab, a form feed, Ctrl-Z and the Hangul filler. */
  private static final String OTHER_BLANKS = "\t\u000B\f\u001A\u3164";

  private final Decoder decoder = new Decoder();
  private final Heading heading;
  private final char[] chars = new char[1 << 12];
  private final StringBuilder out = new StringBuilder();

  // A line can be too long to hold, or only half typed, so these remember its earlier pieces.
  private boolean inComment;
  private boolean lineIsBlank = true;

  MessyText(boolean atTheTop) {
    heading = new Heading(atTheTop);
  }

  boolean isInUtf16() {
    return decoder.isInUtf16();
  }

  /** Returns what is ready of these bytes and of earlier ones, or all if they are the last. */
  byte[] tidy(byte[] bytes, int from, int to, boolean last) throws IOException {
    out.setLength(0);
    decoder.add(bytes, from, to);
    int count;
    while ((count = decoder.next(chars, heading.isStillPossible(), last)) > 0) {
      add(plainText(count));
    }
    if (last) {
      addLineEnd("\n");
      out.append(heading.giveUp());
    }
    return out.toString().getBytes(StandardCharsets.UTF_8);
  }

  private String plainText(int count) {
    for (int i = 0; i < count; i++) {
      if (chars[i] < ' ' || chars[i] > '~') {
        chars[i] = plain(chars[i]);
      }
    }
    return new String(chars, 0, count);
  }

  private static char plain(char c) {
    if (c >= 0xFF01 && c <= 0xFF5E) { // full-width ASCII
      return (char) (c - 0xFF01 + '!');
    }
    boolean hasNoWidth = Character.getType(c) == Character.FORMAT; // such as a byte order mark
    return hasNoWidth || Character.isSpaceChar(c) || OTHER_BLANKS.indexOf(c) >= 0 ? ' ' : c;
  }

  private void add(String text) {
    boolean hasComment = inComment || text.indexOf('#') >= 0;
    if (!hasComment && heading.isOver() && !heading.opensAFence()) {
      out.append(text); // Most of a large input goes this way, which is much quicker.
      return;
    }
    StringTokenizer pieces = new StringTokenizer(text, "\r\n", true);
    while (pieces.hasMoreTokens()) {
      String piece = pieces.nextToken();
      if (piece.equals("\n") || piece.equals("\r")) {
        addLineEnd(piece);
      } else if (!inComment) {
        addPieceOfLine(piece);
      }
    }
  }

  private void addLineEnd(String lineEnd) {
    out.append(heading.addLineEnd(lineEnd));
    inComment = false;
    lineIsBlank = true;
  }

  private void addPieceOfLine(String piece) {
    int comment = piece.indexOf('#');
    inComment = comment >= 0;
    String text = inComment ? piece.substring(0, comment).concat(" ") : piece;
    if (heading.opensAFence() && lineIsBlank) {
      text = text.replaceFirst("^[ `~]+", " "); // the fence that closes it
    }
    lineIsBlank &= text.replace(" ", "").isEmpty();
    out.append(heading.addText(text));
  }
}
