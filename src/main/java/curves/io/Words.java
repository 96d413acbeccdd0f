package curves.io;

import java.io.IOException;

/** Splits the input into words, and passes over blanks, comments and the marks of a code fence. */
final class Words {
  private static final int CTRL_Z = 0x1A;
  private static final int VERTICAL_TAB = 0x0B;

  private final CaseReader reader;
  private final StringBuilder text = new StringBuilder();

  /** Whether a heading has opened a Markdown code fence, whose end is then no text. */
  boolean isFenced;

  /** Whether the last call of startLine() passed such an end. */
  boolean passedAFence;

  Words(CaseReader reader) {
    this.reader = reader;
  }

  /** Goes to the next line that has a word, and returns that word, or null at the end. */
  Word startLine() throws IOException {
    passedAFence = false;
    while (reader.peek() != CaseReader.END) {
      if (!lineGoesOn()) {
        reader.skip();
      } else if (isFenced && (reader.peek() == '`' || reader.peek() == '~')) {
        passedAFence = true;
        reader.skip();
      } else {
        return next();
      }
    }
    return null;
  }

  /** Returns whether this line has another word. If not, the line end comes next. */
  boolean lineGoesOn() throws IOException {
    while (isBlank(reader.peek())) {
      reader.skip();
    }
    if (reader.peek() == '#') {
      while (!isLineEnd(reader.peek())) {
        reader.skip();
      }
    }
    return !isLineEnd(reader.peek());
  }

  /** Returns the word that lineGoesOn() has found. An endless word comes in pieces. */
  Word next() throws IOException {
    text.setLength(0);
    for (int c = reader.peek(); isInAWord(c) && text.length() <= Word.MAX_LENGTH; ) {
      text.append((char) c);
      reader.skip();
      c = reader.peek();
    }
    return new Word(text.toString(), reader.line());
  }

  private static boolean isInAWord(int c) {
    return !isBlank(c) && !isLineEnd(c) && c != '#';
  }

  private static boolean isBlank(int c) {
    return c == ' ' || c == '\t' || c == '\f' || c == VERTICAL_TAB || c == CTRL_Z;
  }

  private static boolean isLineEnd(int c) {
    return c == '\n' || c == '\r' || c == CaseReader.END;
  }
}
