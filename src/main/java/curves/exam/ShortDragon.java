package curves.exam;

import java.io.IOException;

/** The squares that dragon curves cover. x grows rightwards and y downwards. */
final class ShortDragon {
  // One step in direction 0 (right), 1 (up), 2 (left) and 3 (down).
  static final int[] DX = {1, 0, -1, 0};
  static final int[] DY = {0, -1, 0, 1};

  private ShortDragon() {}

  public static void main(String[] args) throws IOException {
    // The points run from 0 to 100, so there are 101 each way.
    boolean[][] visited = new boolean[101][101];
    int[] directions = directions(10);
    for (int curves = readNumber(); curves > 0; curves--) {
      int x = readNumber();
      int y = readNumber();
      int first = readNumber();
      int segments = 1 << readNumber();
      visited[y][x] = true;
      // Every curve is the start of the longest one, turned to its first direction.
      for (int i = 0; i < segments; i++) {
        int direction = (first + directions[i]) % 4;
        x += DX[direction];
        y += DY[direction];
        visited[y][x] = true;
      }
    }
    // A square needs only its four corners, not its edges.
    int squares = 0;
    for (int y = 0; y < 100; y++) {
      for (int x = 0; x < 100; x++) {
        if (visited[y][x] && visited[y][x + 1] && visited[y + 1][x] && visited[y + 1][x + 1]) {
          squares++;
        }
      }
    }
    System.out.println(squares);
  }

  /** Starts with direction 0. Each generation appends the list so far, reversed, each plus 1. */
  static int[] directions(int generation) {
    int[] list = new int[1 << generation];
    for (int size = 1; size < list.length; size *= 2) {
      for (int i = 0; i < size; i++) {
        list[size + i] = (list[size - 1 - i] + 1) % 4;
      }
    }
    return list;
  }

  /** Reads the next run of digits. Any other byte only separates numbers. */
  static int readNumber() throws IOException {
    int c = System.in.read();
    for (; c < '0' || c > '9'; c = System.in.read()) {
      if (c < 0) {
        throw new IOException("the input ends too early");
      }
    }
    int number = 0;
    for (; c >= '0' && c <= '9'; c = System.in.read()) {
      number = 10 * number + (c - '0');
    }
    return number;
  }
}
