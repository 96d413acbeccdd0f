import java.util.Scanner;

public class Main {
  static int[][] move = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}}; // step
  static char[][] paper = new char[102][102]; // grid

  static boolean isFull(int r, int c) {
    for (int i = r; i <= r + 1; i++) { // count
      for (int j = c; j <= c + 1; j++) { // count
        if (paper[i][j] != '#') return false; // count
      }
    }
    return true; // count
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int left = in.nextInt();
    while (left-- > 0) { // loop
      int x = in.nextInt(), y = in.nextInt(), d = in.nextInt(), g = in.nextInt();
      paper[y][x] = '#'; // mark
      for (int k = 1; k <= 1 << g; k++) { // grow mark
        y += move[d][0]; // step
        x += move[d][1]; // step
        paper[y][x] = '#'; // mark
        int odd = k / Integer.lowestOneBit(k); // grow
        d = (odd % 4 == 1 ? d + 1 : d + 3) % 4; // grow
      }
    }
    int answer = 0; // count
    for (int cell = 0; cell < 10000; cell++) { // count
      if (isFull(cell / 100, cell % 100)) answer++; // count
    }
    System.out.println(answer);
  }
}
