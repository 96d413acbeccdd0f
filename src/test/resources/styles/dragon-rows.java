import java.util.BitSet;
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] way = new int[1024];
    for (int half = 1; half < 1024; half *= 2) { // grow
      for (int i = 0; i < half; i++) { // grow
        way[2 * half - 1 - i] = way[i] + 1; // grow
      }
    }
    BitSet[] rows = new BitSet[101]; // grid
    for (int r = 0; r < rows.length; r++) rows[r] = new BitSet(); // grid
    int n = in.nextInt();
    do {
      int x = in.nextInt(), y = in.nextInt(), d = in.nextInt(), g = in.nextInt();
      rows[y].set(x); // mark
      int steps = (int) Math.pow(2, g); // grow mark
      for (int i = 0; i < steps; i++) { // step mark
        int now = (way[i] + d) & 3; // grow step
        if (now % 2 == 0) x += 1 - now; // step
        else y += now - 2; // step
        rows[y].set(x); // mark
      }
    } while (--n > 0); // loop
    int sum = 0; // count
    for (int r = 1; r < 101; r++) { // count
      BitSet both = (BitSet) rows[r].clone(); // count
      both.and(rows[r - 1]); // count
      both.and(both.get(1, 101)); // count
      sum += both.cardinality(); // count
    }
    System.out.println(sum);
  }
}
