import java.util.Scanner;

public class Main {
  static int[] spot(int n, int house) {
    int x = 0, y = 0; // start
    int rest = house - 1; // index
    for (int s = 1; s < (1 << n); s *= 2) { // size
      int down = (rest >> 1) & 1; // choose
      int right = (rest ^ down) & 1; // choose
      if (right == 0) { // choose
        if (down == 1) { // choose last
          x = s - 1 - x; // last
          y = s - 1 - y; // last
        }
        int old = x; // first last
        x = y; // first last
        y = old;
      }
      x += s * right; // place
      y += s * down; // place
      rest /= 4; // choose
    }
    return new int[] {x, y}; // place
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int t = in.nextInt(); t > 0; t--) { // loop
      int n = in.nextInt(), a = in.nextInt(), b = in.nextInt();
      int[] p = spot(n, a), q = spot(n, b); // pass
      System.out.println(Math.round(Math.hypot(p[0] - q[0], p[1] - q[1]) * 10)); // formula
    }
  }
}
