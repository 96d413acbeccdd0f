package curves.tool.check;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The user's .java file, compiled from memory so that its name and encoding do not matter. */
final class JavaSource extends SimpleJavaFileObject {
  static final String NO_COMPILER =
      "this Java has no compiler; use a JDK, or give a command after --";

  private final Path file;
  private final String text;

  JavaSource(Path file) throws IOException {
    super(URI.create("memory:/Main.java"), Kind.SOURCE);
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder");
    }
    this.file = file;
    text = decode(Files.readAllBytes(file));
  }

  /** Compiles into a folder, and returns the command that runs the result. */
  List<String> compile(Path folder, PrintStream err) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IOException(NO_COMPILER);
    }
    String classes = folder.toString();
    List<String> options = Arrays.asList("-d", classes, "-cp", classes, "-proc:none", "-nowarn");
    StringWriter messages = new StringWriter();
    if (!javac.getTask(messages, null, null, options, null, Arrays.asList(this)).call()) {
      err.print(Report.printable(messages.toString()));
      throw new IOException(file + " does not compile");
    }
    return Arrays.asList(
        Paths.get(System.getProperty("java.home"), "bin", "java").toString(),
        "-Xmx512m", // the highest memory limit that we know among the judges
        "-XX:MaxJavaStackTraceDepth=10", // keeps an exception's name within the end of stderr
        "-XX:-UsePerfData", // a killed JVM would leave that file behind
        "-cp",
        classes,
        mainClass(folder));
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  @Override
  public String getName() {
    return file.toString();
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return !simpleName.endsWith("-info");
  }

  private static String decode(byte[] bytes) {
    if (bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE) {
      return new String(bytes, UTF_16);
    }
    String text = new String(bytes, UTF_8);
    if (text.startsWith("\uFEFF")) {
      return text.substring(1);
    }
    boolean isUtf8 = Arrays.equals(text.getBytes(UTF_8), bytes);
    return isUtf8 ? text : new String(bytes, Charset.forName("x-windows-949"));
  }

  private String mainClass(Path folder) throws IOException {
    List<Class<?>> mains = new ArrayList<>();
    ClassLoader jdkOnly = ClassLoader.getSystemClassLoader().getParent();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, jdkOnly);
        Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted().collect(Collectors.toList())) {
        String name = folder.relativize(path).toString().replaceAll("[/\\\\]", ".");
        if (name.endsWith(".class")) {
          // Loading runs none of the user's code.
          Class<?> type = loader.loadClass(name.replaceFirst("\\.class$", ""));
          if (Arrays.stream(type.getDeclaredMethods())
              .anyMatch(it -> it.getName().equals("main"))) {
            mains.add(type);
          }
        }
      }
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      throw new IOException("cannot load the classes of " + file + ": " + e.getMessage());
    }
    keepIfAny(mains, it -> !it.getName().contains("$") && Modifier.isPublic(it.getModifiers()));
    keepIfAny(mains, it -> it.getName().matches("(.*\\.)?(Main|Solution)"));
    if (mains.size() != 1) {
      throw new IOException(
          file + " must have one class with a main method, found " + mains.size());
    }
    return mains.get(0).getName();
  }

  private static void keepIfAny(List<Class<?>> types, Predicate<Class<?>> preferred) {
    if (types.stream().anyMatch(preferred)) {
      types.removeIf(preferred.negate());
    }
  }
}
