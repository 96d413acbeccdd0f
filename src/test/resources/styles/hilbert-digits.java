import java.util.Scanner;

public class Main {
  static class Cell {
    long x, y;
  }

  static Cell cell(int n, long house) {
    String digits = Long.toString(house - 1, 4); // index choose
    while (digits.length() < n) digits = 0 + digits; // size
    Cell at = new Cell();
    long half = 1; // size start
    for (int i = n - 1; i >= 0; i--) { // size
      int digit = digits.charAt(i) - '0'; // choose
      long x = at.x, y = at.y; // place
      if (digit == 0) { // choose
        at.x = y; // first
        at.y = x; // first
      } else if (digit == 3) { // choose
        at.x = half - y - 1; // last
        at.y = half * 2 - x - 1; // last
      } else {
        at.x = x + half; // second third
        at.y = y + (digit - 1) * half; // second third
      }
      half += half; // size
    }
    return at;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int left = in.nextInt();
    while (left-- > 0) { // loop
      int n = in.nextInt();
      long a = in.nextLong(), b = in.nextLong();
      Cell p = cell(n, a), q = cell(n, b); // pass
      long dx = p.x - q.x, dy = p.y - q.y; // formula
      System.out.printf("%.0f%n", 10 * Math.sqrt(dx * dx + dy * dy)); // formula
    }
  }
}
