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
import javax.tools.ToolProvider;

/** Runs a whole program's main in this JVM, which costs a hundredth of starting another. */
public final class InProcess {
  private static final int MAX_TURNS = 500_000;
  private static int turns;

  private InProcess() {}

  /** Loads the class afresh, so that no static field is kept from an earlier run. */
  public static Run main(Path classes, String className, byte[] input) throws IOException {
    URL[] path = {classes.toUri().toURL()};
    return Run.of(
        (out, err) -> {
          InputStream realIn = System.in;
          PrintStream realOut = System.out;
          PrintStream realErr = System.err;
          try (URLClassLoader loader = new URLClassLoader(path, InProcess.class.getClassLoader())) {
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(out);
            System.setErr(err);
            loader
                .loadClass(className)
                .getMethod("main", String[].class)
                .invoke(null, (Object) new String[0]);
            return 0;
          } catch (InvocationTargetException crash) {
            err.print(crash.getCause() + "\n");
            return 1;
          } catch (IOException | ReflectiveOperationException e) {
            throw new AssertionError("cannot start " + className, e);
          } finally {
            System.setIn(realIn);
            System.setOut(realOut);
            System.setErr(realErr);
          }
        });
  }

  /**
   * Compiles learners' programs, all in one go, and returns them as solutions in this JVM. One that
   * does not compile is null. An endless loop becomes a crash, whatever the machine's speed.
   */
  public static List<Solution> compile(List<String> sources, Path folder) throws IOException {
    Map<String, Solution> solutions = new LinkedHashMap<>();
    for (String source : sources) {
      String name = "Program" + solutions.size();
      String text =
          source
              .replace("class Main", "class " + name)
              .replace("java.util.Scanner", "curves.testing.QuickScanner")
              .replaceAll("\\bScanner", "QuickScanner")
              .replaceAll("for \\([^;:]*;", "$0 curves.testing.InProcess.mayGoOn() && ");
      Path file = Files.write(folder.resolve(name + ".java"), text.getBytes(UTF_8));
      solutions.put(
          file.toString(),
          input -> {
            turns = 0;
            Run run = main(folder, name, input);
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
    return Run.of(
        (out, err) -> ToolProvider.getSystemJavaCompiler().run(null, out, err, arguments));
  }

  public static boolean mayGoOn() {
    if (++turns > MAX_TURNS) {
      throw new IllegalStateException("an endless loop");
    }
    return true;
  }
}
