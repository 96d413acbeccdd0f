package curves.tool.mistake;

import java.util.List;

/** The usual solution, with one mistake in it. */
public interface Imitation {
  Prediction run(List<long[]> rows);
}
