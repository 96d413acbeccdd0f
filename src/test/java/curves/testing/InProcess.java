package curves.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;

/** Runs a whole program's main in this JVM, which costs a hundredth of starting another. */
public final class InProcess {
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

  /** Compiles learners' programs, all in one go, and returns them as solutions in this JVM. */
  public static List<Solution> compile(List<String> sources, Path folder) throws IOException {
    List<String> javac = new ArrayList<>(Arrays.asList("-proc:none", "-cp", "target/test-classes"));
    List<Solution> solutions = new ArrayList<>();
    for (String source : sources) {
      String name = "Program" + solutions.size();
      String text =
          source
              .replace("class Main", "class " + name)
              .replace("java.util.Scanner", "curves.testing.QuickScanner")
              .replaceAll("\\bScanner", "QuickScanner");
      javac.add(Files.write(folder.resolve(name + ".java"), text.getBytes(UTF_8)).toString());
      solutions.add(
          input -> {
            Run run = main(folder, name, input);
            return new Outcome(run.status, run.out, run.err, 0);
          });
    }
    String[] arguments = javac.toArray(new String[0]);
    Run.of((out, err) -> ToolProvider.getSystemJavaCompiler().run(null, out, err, arguments))
        .assertPrinted("");
    return solutions;
  }
}
