package curves.testing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Starts the tests' processes, and ends them if the tests are stopped, as when Maven is killed. */
final class Children {
  private static final int SECONDS_TO_CLEAN_UP = 10;
  private static final List<Process> RUNNING = new ArrayList<>();
  private static boolean isStopping;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Children::stop));
  }

  private Children() {}

  static synchronized Process start(ProcessBuilder builder)
      throws IOException, InterruptedException {
    // Tests go on while the JVM shuts down, and nobody would end what they started then.
    while (isStopping) {
      Children.class.wait();
    }
    RUNNING.removeIf(process -> !process.isAlive());
    Process process = builder.start();
    RUNNING.add(process);
    return process;
  }

  private static synchronized void stop() {
    isStopping = true;
    // Not by force, because a check must first end its own child and delete its folder.
    RUNNING.forEach(Process::destroy);
    try {
      for (Process process : RUNNING) {
        process.waitFor(SECONDS_TO_CLEAN_UP, TimeUnit.SECONDS);
        process.destroyForcibly();
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
