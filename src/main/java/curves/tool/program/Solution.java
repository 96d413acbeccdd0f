package curves.tool.program;

import java.io.IOException;
import java.util.Collections;
import java.util.List;

/** Internal. The user's solution: a process in real use, and plain code in tests of the search. */
public interface Solution {
  /** For a command, and where the judge's limit is not known. */
  int DEFAULT_SECONDS = 2;

  Outcome run(byte[] input) throws IOException;

  default double timeLimit() {
    return DEFAULT_SECONDS;
  }

  /** Returns why a run crashed, in words, or null if that is not known. */
  default String causeOfCrash(Outcome outcome) {
    return null;
  }

  /** Returns what the judge would hold against the source, however right its answers are. */
  default List<String> notes() {
    return Collections.emptyList();
  }

  /** Returns a note on the source line that replaces standard input, or null if none does. */
  default String redirect() {
    return null;
  }

  /**
   * Returns whether the source opens a file in C's way, which crashes silently if it is missing.
   */
  default boolean callsFopen() {
    return false;
  }
}
