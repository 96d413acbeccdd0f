package curves.io;

import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;

/**
 * Reads lines that are not plain, word by word, and holds them to one rule: a line has whole cases,
 * or a part of one case. The count may share the first line, and the last case ends its line.
 *
 * <p>A number too many or too few moves all later numbers. The rule refuses it where it stands.
 */
final class SlowReader {
  /** "bundle" makes this true, because nobody knows what a judge sends after the last case. */
  private static final boolean ALLOWS_MORE_CASES = false;

  private final Words words;
  private final int perCase;

  /** The last case, as words and as their values. Null and -1 stand for what was not read. */
  private final Word[] row;

  private final long[] numbers;

  private long countLine;

  /** The line of the last word, and how many numbers of cases it has had so far. */
  private long line = 1;

  private long numbersOnLine;
  private boolean isInsideALine;

  SlowReader(Words words, long[] numbers) {
    this.words = words;
    this.numbers = numbers;
    perCase = numbers.length;
    row = new Word[perCase];
  }

  boolean isInsideALine() {
    return isInsideALine;
  }

  /** Reads the count into the place of the first number. */
  void readCount() throws IOException {
    if (!put(0, Heading.skipToCount(words))) {
      return;
    }
    countLine = line;
    numbersOnLine = 0;
    if (numbers[0] == 0 && isInsideALine) {
      throw tooManyOnLine(0);
    }
  }

  /** The last line with data is where to point if the input ends here. */
  void readCase(int casesLeft, long lastLine) throws IOException {
    Arrays.fill(numbers, -1);
    line = lastLine;
    int onEarlierLines = 0;
    for (int i = 0; i < perCase; i++) {
      if (!isInsideALine) {
        if (i > 0 && numbersOnLine > i) { // whole cases, and then a part of one
          throw wrongSize(line, numbersOnLine, "");
        }
        onEarlierLines = i;
        numbersOnLine = 0;
      }
      Word word = isInsideALine ? words.next() : words.startLine();
      if (word == null && i > 0) {
        throw shortCase(i, ", and then comes the end of input");
      } else if (!put(i, word)) {
        return;
      }
    }
    if (isInsideALine && onEarlierLines > 0) {
      readRestOfLine(); // If text follows, that is the fault.
      throw shortCase(onEarlierLines, "");
    } else if (isInsideALine && casesLeft == 1) {
      throw tooManyOnLine(numbersOnLine / perCase);
    }
  }

  /**
   * Returns whether the word is a number. If not, the caller of CaseReader will ask for an error.
   */
  private boolean put(int index, Word word) throws IOException {
    row[index] = word;
    numbers[index] = word == null ? -1 : word.value;
    if (numbers[index] < 0) {
      isInsideALine = false;
      return false;
    }
    line = word.line;
    numbersOnLine++;
    isInsideALine = words.lineGoesOn();
    return true;
  }

  /** Refuses what looks like one more case after the last, and warns of anything else. */
  void finish(PrintStream err) throws IOException {
    Word word = words.startLine();
    if (word == null) {
      return;
    }
    String found = word.value < 0 ? "text" : "data";
    long size = 1;
    for (; word.value >= 0 && words.lineGoesOn(); size++) {
      word = words.next();
    }
    boolean isACase = word.value >= 0 && size % perCase == 0;
    if (isACase && !words.passedAFence && !ALLOWS_MORE_CASES) {
      // It may also be answers that were pasted in one row.
      String seen = "this line looks like a case, but the count leaves no room for it";
      throw InputException.at(word.line, seen + "; raise the count, or delete the line");
    }
    String question = isACase ? "; is the count too small?" : "";
    err.print(
        "line " + word.line + ": warning: " + found + " after the last case" + question + "\n");
  }

  IOException mismatch(int index, String wanted) throws IOException {
    Word word = row[index];
    return word == null
        ? InputException.at(line, wanted + ", found end of input")
        : error(word.line, wanted + ", found " + word.describe());
  }

  /** On a line of the wrong size, a value may be out of range only because it has moved. */
  IOException error(long where, String reason) throws IOException {
    if (isInsideALine && readRestOfLine() % perCase != 0) {
      return wrongSize(line, numbersOnLine, "");
    }
    return InputException.at(where, reason);
  }

  /** Returns how many numbers of cases the whole line has. */
  private long readRestOfLine() throws IOException {
    for (; words.lineGoesOn(); numbersOnLine++) {
      Word word = words.next();
      if (word.value < 0) {
        throw InputException.at(line, "only numbers may stand here, found " + word.describe());
      }
    }
    return numbersOnLine;
  }

  private IOException tooManyOnLine(long room) throws IOException {
    boolean hasWholeCases = readRestOfLine() % perCase == 0;
    String more = hasWholeCases ? ", and the count leaves room for " + amount(room, "case") : "";
    return wrongSize(line, numbersOnLine, more);
  }

  private IOException shortCase(int size, String more) {
    long start = row[0].line;
    if (start == row[size - 1].line) {
      return wrongSize(start, size, more);
    }
    String subject = "from here to line " + row[size - 1].line + ", this case has ";
    return InputException.at(start, subject + comparison(size) + more);
  }

  private IOException wrongSize(long where, long size, String more) {
    if (where == countLine && 1 + size == perCase) {
      return InputException.at(where, "this line looks like a case, and the count is missing");
    }
    String subject = where == countLine ? "after the count, this line has " : "this line has ";
    return InputException.at(where, subject + comparison(size) + more);
  }

  private String comparison(long size) {
    return amount(size, "number") + " where a case has " + perCase;
  }

  private static String amount(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
