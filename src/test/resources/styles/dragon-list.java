import java.util.ArrayList;
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] dx = {1, 0, -1, 0}; // step
    int[] dy = {0, -1, 0, 1}; // step
    boolean[][] map = new boolean[101][101]; // grid
    int n = in.nextInt();
    for (int k = 0; k < n; k++) { // loop
      int x = in.nextInt(), y = in.nextInt(), d = in.nextInt(), g = in.nextInt();
      ArrayList<Integer> dirs = new ArrayList<>();
      dirs.add(d); // grow step
      for (int t = 0; t < g; t++) { // grow
        for (int i = dirs.size() - 1; i >= 0; i--) { // grow
          dirs.add((dirs.get(i) + 1) % 4); // grow
        }
      }
      map[y][x] = true; // mark
      for (int i = 0; i < dirs.size(); i++) { // step mark
        x += dx[dirs.get(i)]; // step
        y += dy[dirs.get(i)]; // step
        map[y][x] = true; // mark
      }
    }
    int count = 0; // count
    for (int i = 0; i < 100; i++) { // count
      for (int j = 0; j < 100; j++) { // count
        if (map[i][j] && map[i + 1][j] && map[i][j + 1] && map[i + 1][j + 1]) count += 1; // count
      }
    }
    System.out.println(count);
  }
}
