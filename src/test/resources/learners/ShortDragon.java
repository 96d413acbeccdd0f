package curves.exam;

import java.io.*;
import java.util.*;

// Right, with static fields, a StreamTokenizer, a debug print, a thread, System.exit and no last line end.
public class ShortDragon {
  static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
  static boolean[][] visited = new boolean[101][101];

  static int next() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  static void solve() {
    try {
      for (int n = next(); n > 0; n--) {
        int x = next(), y = next(), d = next(), g = next();
        System.err.println("curve at " + x + ", " + y);
        List<Integer> directions = new ArrayList<>(Arrays.asList(d));
        while (g-- > 0) {
          for (int i = directions.size() - 1; i >= 0; i--) directions.add((directions.get(i) + 1) % 4);
        }
        visited[y][x] = true;
        for (int direction : directions) {
          x += new int[] {1, 0, -1, 0}[direction];
          y += new int[] {0, -1, 0, 1}[direction];
          visited[y][x] = true;
        }
      }
      int count = 0;
      for (int y = 0; y < 100; y++) {
        for (int x = 0; x < 100; x++) {
          if (visited[y][x] && visited[y][x + 1] && visited[y + 1][x] && visited[y + 1][x + 1]) count++;
        }
      }
      System.out.print(count);
      System.exit(0);
    } catch (IOException e) {
      e.printStackTrace();
    }
  }

  public static void main(String[] args) {
    new Thread(null, ShortDragon::solve, "", 1 << 26).start();
  }
}
