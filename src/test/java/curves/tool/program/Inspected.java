package curves.tool.program;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A fake solution of which a compiler or a sanitizer has something to say when it fails. */
public final class Inspected implements Solution {
  private final Solution solution;
  private final List<Note> notes = new ArrayList<>();

  public Inspected(Solution solution) {
    this.solution = solution;
  }

  public Inspected seenInARun(String text) {
    notes.add(new Note(text, true));
    return this;
  }

  public Inspected warnedOf(String text) {
    notes.add(new Note(text, false));
    return this;
  }

  @Override
  public Outcome run(byte[] input) throws IOException {
    return solution.run(input);
  }

  @Override
  public List<Note> inspect(List<byte[]> inputs, boolean hasFailed) {
    return hasFailed ? notes : new ArrayList<>();
  }
}
