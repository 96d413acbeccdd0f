package curves.tool.check;

import java.io.IOException;

/** The user's solution: a process in real use, and plain code in the tests of the search. */
interface Solution {
  Outcome run(byte[] input) throws IOException;
}
