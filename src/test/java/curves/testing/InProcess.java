package curves.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs whole programs in this JVM, which is much quicker than starting another. */
public final class InProcess {
  private static final int MAX_TURNS = 500_000;
  private static int turns;

  private InProcess() {}

  /** For a full submission or an example. A short class gets a process: see Judge. */
  public static Run main(Path classes, String className, byte[] input) throws IOException {
    // A loader asks its parent first, and a pasted solution can put a Main into target/classes.
    ClassLoader onlyTheJdk = ClassLoader.getSystemClassLoader().getParent();
    URL[] classPath = {url(classes), url(Paths.get("target/classes"))};
    try (URLClassLoader loader = new URLClassLoader(classPath, onlyTheJdk)) {
      return run(loader, className, input);
    }
  }

  private static URL url(Path folder) throws IOException {
    return folder.toUri().toURL();
  }

  /** Prints for the person who runs the tests, and never into another test's program. */
  public static synchronized void say(String line) {
    System.out.println(line);
  }

  /** One at a time, because the standard streams belong to the whole JVM. */
  private static synchronized Run run(ClassLoader loader, String className, byte[] input) {
    return Run.of(
        (out, err) -> {
          InputStream realIn = System.in;
          PrintStream realOut = System.out;
          PrintStream realErr = System.err;
          try {
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(out);
            System.setErr(err);
            turns = 0;
            Class<?> type = loader.loadClass(className);
            Method main = type.getMethod("main", String[].class);
            boolean isStatic = Modifier.isStatic(main.getModifiers());
            main.invoke(
                isStatic ? null : type.getConstructor().newInstance(), (Object) new String[0]);
            return 0;
          } catch (InvocationTargetException crash) {
            err.print(crash.getCause() + "\n");
            return 1;
          } catch (ReflectiveOperationException e) {
            throw new AssertionError("cannot start " + className, e);
          } finally {
            System.setIn(realIn);
            System.setOut(realOut);
            System.setErr(realErr);
          }
        });
  }

  /**
   * Compiles learners' programs, all in one go, and returns them as solutions. One that does not
   * compile is null. Each run gets a new instance in place of the static fields, and an endless
   * loop becomes a crash, whatever the machine's speed.
   */
  public static List<Solution> compile(List<String> sources, Path folder) throws IOException {
    ClassLoader loader =
        new URLClassLoader(new URL[] {url(folder)}, InProcess.class.getClassLoader());
    Map<String, Solution> solutions = new LinkedHashMap<>();
    for (String source : sources) {
      String name = "Program" + solutions.size();
      String text =
          source
              .replace("class Main", "class " + name)
              .replace("static ", "")
              .replace("java.util.Scanner", "curves.testing.QuickScanner")
              .replaceAll("\\bScanner", "QuickScanner")
              .replaceAll("for \\([^;:]*;", "$0 curves.testing.InProcess.mayGoOn() && ");
      Path file = Files.write(folder.resolve(name + ".java"), text.getBytes(UTF_8));
      solutions.put(
          file.toString(),
          input -> {
            Run run = run(loader, name, input);
            return new Outcome(run.status, run.out, run.err, 0);
          });
    }
    for (Run javac; (javac = javac(solutions)).status != 0; ) {
      String errors = javac.err;
      assertThat(errors).contains("Program");
      solutions.replaceAll(
          (file, it) -> errors.contains(Paths.get(file).getFileName() + ":") ? null : it);
    }
    return new ArrayList<>(solutions.values());
  }

  private static Run javac(Map<String, Solution> solutions) {
    String[] arguments =
        Stream.concat(
                Stream.of("-proc:none", "-cp", "target/test-classes"),
                solutions.keySet().stream().filter(it -> solutions.get(it) != null))
            .toArray(String[]::new);
    return Run.javac(arguments);
  }

  public static boolean mayGoOn() {
    if (++turns > MAX_TURNS) {
      throw new IllegalStateException("an endless loop");
    }
    return true;
  }
}
