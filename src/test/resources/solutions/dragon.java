import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
  static boolean[][] map = new boolean[101][101];
  static List<Integer> dirs = new ArrayList<>();

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int n = in.nextInt(); n > 0; n--) {
      int x = in.nextInt(), y = in.nextInt();
      dirs.clear();
      dirs.add(in.nextInt());
      for (int g = in.nextInt(); g > 0; g--) {
        for (int i = dirs.size() - 1; i >= 0; i--) dirs.add((dirs.get(i) + 1) % 4);
      }
      map[y][x] = true;
      for (int d : dirs) {
        if (d == 0) x++;
        if (d == 1) y--;
        if (d == 2) x--;
        if (d == 3) y++;
        map[y][x] = true;
      }
    }
    int count = 0;
    for (int i = 1; i <= 100; i++) {
      for (int j = 1; j <= 100; j++) {
        if (map[i - 1][j - 1] && map[i][j - 1] && map[i - 1][j] && map[i][j]) count++;
      }
    }
    System.out.println(count);
  }
}
