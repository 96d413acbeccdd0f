package curves.tool;

import java.nio.file.Paths;

/** What "mvn package" runs. As two steps of Maven, a failure of one would skip the other. */
public final class Packaging {
  private Packaging() {}

  /** Writes the full and the short submissions under the folder that is given. */
  public static void main(String[] args) {
    Cli cli = new Cli(System.in, System.out, System.err);
    int fullStatus = cli.run("bundle", Paths.get(args[0], "submit").toString());
    int shortStatus = cli.run("bundle", "--short", Paths.get(args[0], "short").toString());
    System.exit(Math.max(fullStatus, shortStatus));
  }
}
