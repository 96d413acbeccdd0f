import java.util.Scanner;

public class Main {
  static int[] seen = new int[103 * 103]; // grid

  static int has(int r, int c) {
    return seen[r * 103 + c] > 0 ? 1 : 0; // count
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    for (int k = 1; k <= n; k++) { // loop
      int c = in.nextInt(), r = in.nextInt(), d = in.nextInt(), g = in.nextInt();
      seen[r * 103 + c]++; // mark
      for (int i = 0; i < (1 << g); i++) { // grow mark
        int turns = Integer.bitCount(i ^ (i >> 1)); // grow
        int way = (d + turns) % 4; // grow step
        if (way == 0) c++; // step
        else if (way == 1) r--; // step
        else if (way == 2) c--; // step
        else r++; // step
        seen[r * 103 + c]++; // mark
      }
    }
    int total = 0; // count
    for (int r = 1; r <= 100; r++) { // count
      for (int c = 1; c <= 100; c++) { // count
        if (has(r, c) + has(r - 1, c) + has(r, c - 1) + has(r - 1, c - 1) == 4) total++; // count
      }
    }
    System.out.println(total);
  }
}
