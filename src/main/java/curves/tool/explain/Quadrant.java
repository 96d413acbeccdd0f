package curves.tool.explain;

/** What each base-4 digit of house - 1 stands for, in the words of docs/hilbert.md. */
enum Quadrant {
  TOP_LEFT("top left", "swapped"),
  TOP_RIGHT("top right", "unchanged"),
  BOTTOM_RIGHT("bottom right", "unchanged"),
  BOTTOM_LEFT("bottom left", "swapped and flipped");

  final String place;

  /** What happens to the smaller curve. */
  final String change;

  Quadrant(String place, String change) {
    this.place = place;
    this.change = change;
  }
}
