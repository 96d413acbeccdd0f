package curves.testing;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Runs a whole program's main in this JVM, which costs a hundredth of starting another. */
public final class InProcess {
  private InProcess() {}

  /** Loads the class afresh, so that no static field is kept from an earlier run. */
  public static Run main(Path classes, String className, byte[] input) {
    return Run.of(
        (out, err) -> {
          InputStream realIn = System.in;
          PrintStream realOut = System.out;
          PrintStream realErr = System.err;
          try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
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
}
