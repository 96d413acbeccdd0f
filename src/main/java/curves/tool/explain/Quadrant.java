package curves.tool.explain;

/** What each base-4 digit of house - 1 stands for, in the words of docs/hilbert.md. */
enum Quadrant {
  TOP_LEFT("top left", 0, 0, "swapped"),
  TOP_RIGHT("top right", 1, 0, "unchanged"),
  BOTTOM_RIGHT("bottom right", 1, 1, "unchanged"),
  BOTTOM_LEFT("bottom left", 0, 1, "swapped and flipped");

  final String place;
  final int column;
  final int row;

  /** What happens to the smaller curve. */
  final String change;

  Quadrant(String place, int column, int row, String change) {
    this.place = place;
    this.column = column;
    this.row = row;
    this.change = change;
  }
}
