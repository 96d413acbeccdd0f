package curves.tool.program;

import curves.tool.problem.Problem;
import curves.tool.text.Printable;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The user's Java, compiled from memory so that the file's name and encoding do not matter. */
final class JavaBuild extends SimpleJavaFileObject {
  static final String FILE_NAME = "Main.java";
  static final String NO_COMPILER =
      "this Java has no compiler; use a JDK, or give a command after --";

  private final Source source;
  private final Path folder;

  JavaBuild(Source source, Path folder) {
    super(URI.create("memory:/" + FILE_NAME), Kind.SOURCE);
    this.source = source;
    this.folder = folder;
  }

  /** Compiles into the folder: for the judge's release if that works, and else with a note. */
  void compile(Problem problem, SourceNotes notes, PrintStream err) throws IOException {
    int release = problem.rules.javaRelease;
    // --release also hides the JDK's own sun.* classes, which the judge has.
    boolean canTell =
        release > 0 && release < SourceVersion.latest().ordinal() && source.find("\\bsun\\.") == 0;
    List<Diagnostic<?>> tooNew = canTell ? errors("--release", "" + release) : new ArrayList<>();
    if (canTell && tooNew.isEmpty()) {
      return;
    }
    List<Diagnostic<?>> errors = errors();
    if (!errors.isEmpty()) {
      String messages = errors.stream().map(it -> it + "\n").collect(Collectors.joining());
      err.print(Printable.excerpt(messages, Program.COMPILER_LINES, 0));
      throw new IOException(source.file + " does not compile");
    } else if (canTell) {
      notes.add(
          (int) Math.max(1, tooNew.get(0).getLineNumber()),
          "has Java " + release + " at most, where this does not compile; write it the older way");
    }
  }

  private List<Diagnostic<?>> errors(String... extra) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IOException(NO_COMPILER);
    }
    List<String> options = new ArrayList<>(Arrays.asList(extra));
    options.addAll(Arrays.asList("-d", "" + folder, "-cp", "" + folder, "-proc:none", "-nowarn"));
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    boolean compiled;
    try {
      compiled =
          javac.getTask(new StringWriter(), null, found, options, null, Arrays.asList(this)).call();
    } catch (RuntimeException | VirtualMachineError | AssertionError crash) {
      compiled = false;
    }
    List<Diagnostic<?>> errors = new ArrayList<>(found.getDiagnostics());
    errors.removeIf(it -> it.getKind() != Diagnostic.Kind.ERROR);
    if (!compiled && errors.isEmpty()) {
      throw new IOException("javac itself failed on " + source.file + "; try another JDK");
    }
    return errors;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return source.portable();
  }

  @Override
  public String getName() {
    return source.file.toString();
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return !simpleName.endsWith("-info");
  }
}
