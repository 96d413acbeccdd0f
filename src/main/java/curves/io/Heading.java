package curves.io;

import java.io.IOException;

/** The lines above the count whose first word is no number, such as "Sample Input 1". */
final class Heading {
  private Heading() {}

  /**
   * Skips any heading, and returns the word that stands in the place of the count. If no line
   * starts with a number, that is the first word of all, or null.
   */
  static Word skipToCount(Words words) throws IOException {
    Word first = words.startLine();
    Word above = null;
    Word start = first;
    boolean opensAFence = false;
    while (start != null && !start.looksLikeANumber()) {
      for (Word word = start; word != null; word = words.lineGoesOn() ? words.next() : null) {
        if (word.hasAZeroByte()) {
          return word; // This is no text, but an encoding in which no count will come.
        }
        opensAFence |= word.text.contains("```") || word.text.contains("~~~");
      }
      above = start;
      start = words.startLine();
    }
    if (start == null) {
      return first;
    }
    // The count may have been skipped, as in "Input: 3". Then this line is a case.
    if (above != null && start.value >= 0 && words.lineGoesOn()) {
      String reason = "the count is missing: under a heading, it must stand alone on its line";
      String remedy = "; if it is on line " + above.line + ", save it as UTF-8";
      throw InputException.at(start.line, above.hasABadByte() ? reason + remedy : reason);
    }
    words.isFenced = opensAFence;
    return start;
  }
}
