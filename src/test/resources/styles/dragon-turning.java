import java.util.HashSet;
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    HashSet<Integer> on = new HashSet<>();
    int[] px = new int[5000], py = new int[5000];
    for (int n = in.nextInt(); n > 0; n--) { // loop
      int x = in.nextInt(), y = in.nextInt(), d = in.nextInt(), g = in.nextInt();
      px[0] = x; // mark step shared
      py[0] = y; // mark step shared
      px[1] = d == 0 ? x + 1 : d == 2 ? x - 1 : x; // step shared
      py[1] = d == 3 ? y + 1 : d == 1 ? y - 1 : y; // step shared
      int size = 2; // grow mark
      for (int t = 1; t <= g; t++) { // grow
        int cx = px[size - 1], cy = py[size - 1]; // grow
        for (int i = size - 2; i >= 0; i--) { // grow
          px[size] = cx - (py[i] - cy); // grow
          py[size] = cy + (px[i] - cx); // grow
          size += 1; // grow
        }
      }
      for (int i = 0; i < size; i++) on.add(px[i] * 1000 + py[i]); // mark
    }
    int count = 0; // count
    for (int p : on) {
      if (on.contains(p + 1) && on.contains(p + 1000) && on.contains(p + 1001)) count++; // count
    }
    System.out.println(count);
  }
}
