package curves.tool.program;

import curves.testing.Run;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;

/** A program that misbehaves as its first argument says. It never reads its input. */
public final class Misbehaving {
  private static FileChannel locked;

  private Misbehaving() {}

  static List<String> command(String how, Object detail) {
    String name = Misbehaving.class.getName();
    return Run.java("-cp", Run.CLASSES, name, how, detail.toString());
  }

  public static void main(String[] args) throws Exception {
    switch (args[0]) {
      case "flood":
        PrintStream stream = args[1].equals("out") ? System.out : System.err;
        while (!stream.checkError()) {
          stream.print(new char[4096]);
        }
        break;
      case "chatter":
        System.err.print("first" + new String(new char[4 << 20]) + "last");
        break;
      case "reopen":
        for (String word : args[1].split(",")) {
          Files.write(Paths.get("/dev/stdout"), word.getBytes());
        }
        break;
      case "environment":
        try (Runner runner = new Runner()) {
          System.out.print(runner.isolated(Arrays.asList()).environment().keySet());
        }
        break;
      case "crash":
        System.err.print(args[1]);
        System.exit(3);
        break;
      case "abandon":
        new ProcessBuilder(command("hang", args[1])).start();
        while (Paths.get(args[1]).toFile().length() == 0) {
          Thread.sleep(10);
        }
        // Long enough for the child to be noticed. A test that has seen it may end this sooner.
        Thread.sleep(args.length > 2 ? Long.parseLong(args[2]) : Long.MAX_VALUE);
        System.out.print("10\n30\n50\n");
        break;
      case "babble":
        lock(args[1]);
        while (!System.out.checkError()) {
          System.out.print(' ');
          Thread.sleep(10);
        }
        break;
      default:
        lock(args[1]);
        Thread.sleep(2000L * Run.HANG_SECONDS);
    }
  }

  /**
   * The lock lasts exactly as long as this process, on every system. A byte shows that it began.
   */
  private static void lock(String file) throws IOException {
    locked = FileChannel.open(Paths.get(file), StandardOpenOption.WRITE);
    locked.lock();
    locked.write(ByteBuffer.allocate(1));
  }
}
