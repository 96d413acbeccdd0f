import java.util.Scanner;

public class Main {
  static long r, c;

  static void locate(int n, long k) {
    if (n < 1) { // start size
      r = 1; // start shared
      c = 1; // start shared
      return;
    }
    long side = (long) Math.pow(2, n - 1); // size
    long area = side * side; // size choose
    int part = (int) ((k - 1) / area); // choose
    locate(n - 1, k - part * area); // choose
    long row = r, column = c; // place
    switch (part) {
      case 0:
        r = column; // first
        c = row; // first
        break;
      case 1:
        c += side; // second
        break;
      case 2:
        r += side; // third
        c += side; // third
        break;
      default:
        r = 2 * side + 1 - column; // last
        c = side + 1 - row; // last
    }
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int cases = in.nextInt();
    for (int t = 1; t <= cases; t++) { // loop
      int n = in.nextInt();
      long a = in.nextLong(), b = in.nextLong();
      locate(n, a); // pass
      long y = r, x = c; // pass formula
      locate(n, b); // pass
      double dx = (x - c) * 10, dy = (y - r) * 10; // formula
      System.out.println(Math.round(Math.sqrt(Math.pow(dx, 2) + Math.pow(dy, 2)))); // formula
    }
  }
}
