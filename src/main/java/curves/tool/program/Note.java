package curves.tool.program;

/** What a compiler or a sanitizer says about a line of the source. */
public final class Note {
  public final String text;

  /** False for a compiler's warning, which may be about a line that does no harm. */
  public final boolean wasSeenInARun;

  Note(String text, boolean wasSeenInARun) {
    this.text = text;
    this.wasSeenInARun = wasSeenInARun;
  }
}
