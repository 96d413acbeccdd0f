package curves.tool.program;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The user's Java, compiled from memory so that the file's name and encoding do not matter. */
final class JavaBuild extends SimpleJavaFileObject {
  private final SourceProgram program;
  private final Source source;

  JavaBuild(SourceProgram program) {
    super(URI.create("memory:/" + program.copy), Kind.SOURCE);
    this.program = program;
    source = program.source;
  }

  /** Compiles into the folder: for the judge's release if that works, and else with a note. */
  void compile(PrintStream err) throws IOException {
    int release = program.problem.rules.javaRelease;
    // --release also hides the JDK's own sun.* classes, which the judge has.
    boolean canTell =
        release > 0 && release < SourceVersion.latest().ordinal() && source.find("\\bsun\\.") == 0;
    List<Diagnostic<?>> tooNew = canTell ? errors("--release", "" + release) : new ArrayList<>();
    if (canTell && tooNew.isEmpty()) {
      return;
    }
    List<Diagnostic<?>> errors = errors();
    if (!errors.isEmpty()) {
      throw program.doesNotCompile(
          errors.stream().map(it -> it + "\n").collect(joining()), "", err);
    } else if (canTell) {
      program.notes.add(
          (int) Math.max(1, tooNew.get(0).getLineNumber()),
          "has Java " + release + " at most, where this does not compile; write it the older way");
    }
  }

  private List<Diagnostic<?>> errors(String... extra) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw JavaProgram.noCompiler();
    }
    List<String> options = new ArrayList<>(Arrays.asList(extra));
    String folder = program.runner.folder.toString();
    options.addAll(Arrays.asList("-d", folder, "-cp", folder, "-proc:none", "-nowarn"));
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
