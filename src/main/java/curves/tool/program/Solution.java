package curves.tool.program;

import java.io.IOException;
import java.util.Collections;
import java.util.List;

/** The user's solution: a process in real use, and plain code in tests of the search. */
public interface Solution {
  /** For a command, and where the judge's limit is not known. */
  int DEFAULT_SECONDS = 2;

  Outcome run(byte[] input) throws IOException;

  default double timeLimit() {
    return DEFAULT_SECONDS;
  }

  /** Returns whether the time limit is neither the judge's nor the user's. */
  default boolean hasDefaultTime() {
    return false;
  }

  /** Returns why a run crashed, in words, or null if that is not known. */
  default String causeOfCrash(Outcome outcome) {
    return null;
  }

  /** Returns what the judge would hold against the source, however right its answers are. */
  default List<String> notes() {
    return Collections.emptyList();
  }

  /** Returns false only if the program was seen not to read. The outcome is a usual run's. */
  default boolean mayReadInput(Outcome usual) throws IOException {
    return true;
  }

  /** Returns the compiler's warnings, and then what a sanitizer finds on these inputs. */
  default List<Note> inspect(List<byte[]> inputs, boolean hasFailed) throws IOException {
    return Collections.emptyList();
  }

  /** For a program that does not read its input: a note on the line that shows why, or null. */
  default String redirect() {
    return null;
  }

  /** Returns whether a crash says that a file is missing. */
  default boolean missesAFile(Outcome crash) {
    return false;
  }
}
