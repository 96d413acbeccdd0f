package curves.exam;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/** The squares that dragon curves cover. x grows rightwards and y downwards. */
final class ShortDragon {
  // One step in direction 0 (right), 1 (up), 2 (left) and 3 (down).
  static final int[] DX = {1, 0, -1, 0};
  static final int[] DY = {0, -1, 0, 1};

  private ShortDragon() {}

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    // The points run from 0 to 100, so there are 101 each way.
    boolean[][] visited = new boolean[101][101];
    int[] directions = directions(10);
    for (int curves = readLine(in, 1)[0]; curves > 0; curves--) {
      int[] row = readLine(in, 4);
      if (row[2] > 3 || row[3] > 10) {
        throw new IOException("the direction must be 0..3, and the generation 0..10");
      }
      int x = row[0];
      int y = row[1];
      int first = row[2];
      int segments = 1 << row[3];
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

  /** Skips blank lines and # comments, and reads a line that has exactly that many numbers. */
  static int[] readLine(BufferedReader in, int count) throws IOException {
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      // The no-break space of web pages, the wide space of Korean text, and the byte order mark.
      String spaced = line.replace('\u00A0', ' ').replace('\u3000', ' ').replace('\uFEFF', ' ');
      String data = spaced.split("#", 2)[0].replace('\u001A', ' '); // Ctrl-Z
      StringTokenizer words = new StringTokenizer(data);
      if (words.countTokens() == count && !data.contains("-")) {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
          numbers[i] = Integer.parseInt(words.nextToken());
        }
        return numbers;
      } else if (words.hasMoreTokens()) {
        throw new IOException("wanted " + count + " number(s), none negative, but found: " + line);
      }
    }
    throw new IOException("the input ends too early");
  }
}
