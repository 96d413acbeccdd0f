package curves.bench;

/** The least that a Java submission can do. */
public final class Floor {
  private Floor() {}

  public static void main(String[] args) {
    System.out.println("10");
  }
}
