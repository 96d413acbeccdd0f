package curves.tool.explain;

import curves.io.CaseReader;
import curves.tool.explain.DragonCover.Walk;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** How each curve grows, and which squares count. */
final class DragonExplanation extends Explanation {
  private static final int MAX_DIRECTIONS = 16;

  private final DragonCover cover;

  DragonExplanation(CaseReader reader) throws IOException {
    cover = new DragonCover(reader);
  }

  @Override
  public String text() {
    StringBuilder text = new StringBuilder(AXES + ". Directions: 0 right, 1 up, 2 left, 3 down.\n");
    text.append(
        "A generation adds the part after |: the earlier directions, last first, each plus 1 mod 4.\n");
    for (int i = 0; i < cover.walks.size(); i++) {
      Walk walk = cover.walks.get(i);
      text.append(
          format("\nCurve %d: %s\n  generation 0: %d\n", i + 1, walk.row, walk.directions[0]));
      for (int g = 1; g <= walk.generation; g++) {
        int half = 1 << (g - 1);
        text.append(format("  generation %d: %s | ", g, directions(walk, 0, half)));
        text.append(directions(walk, half, 2 * half));
        text.append(half > MAX_DIRECTIONS ? " (" + 2 * half + " in all)\n" : "\n");
      }
    }
    if (!cover.omission().isEmpty()) {
      text.append('\n').append(cover.omission()).append(" Their points still count.\n");
    }
    text.append(
        "\no is a start, + is a point on a curve, and # fills a square whose four corners are on curves:\n");
    return text.append(sketch()).append("\nAnswer: ").append(cover.answer).append('\n').toString();
  }

  @Override
  public String svg() {
    return DragonPicture.of(cover);
  }

  private static String directions(Walk walk, int from, int to) {
    if (to - from > MAX_DIRECTIONS) {
      return directions(walk, from, from + 7) + " ... " + directions(walk, to - 7, to);
    }
    return Arrays.stream(walk.directions, from, to)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(" "));
  }

  private Sketch sketch() {
    List<int[]> shown =
        cover.count > 0 ? cover.points : Arrays.asList(new int[][] {{0, 0}, {1, 1}});
    Sketch sketch = new Sketch(shown, 4, 2);
    cover.points.forEach(at -> sketch.point(at[0], at[1], "+"));
    cover.squares.forEach(at -> sketch.square(at[0], at[1]));
    for (Walk walk : cover.walks) {
      int[][] points = walk.points;
      sketch.point(points[0][0], points[0][1], "o");
      for (int i = 1; i < points.length; i++) {
        sketch.link(points[i - 1][0], points[i - 1][1], points[i][0], points[i][1]);
      }
    }
    return sketch;
  }
}
