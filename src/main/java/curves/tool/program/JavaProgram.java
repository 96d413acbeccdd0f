package curves.tool.program;

import curves.tool.problem.Problem;
import curves.tool.problem.Rules;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A Java source, compiled by this JDK and run with the judge's heap and stack. */
final class JavaProgram extends SourceProgram {
  private static final int DEFAULT_HEAP_MEGABYTES = 512;

  JavaProgram(Runner runner, Problem problem, Source source, double seconds) {
    super(runner, problem, source, seconds);
  }

  @Override
  void build(PrintStream err) throws IOException {
    try {
      new JavaBuild(this).compile(err);
    } catch (NoClassDefFoundError runtimeWithoutJavaxTools) {
      throw noCompiler();
    }
    String main = MainClass.find(source, runner.folder, problem.className, notes);
    List<String> java = new ArrayList<>();
    java.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
    java.add("-Xmx" + heapMegabytes() + "m");
    java.addAll(problem.rules.javaOptions());
    java.add("-XX:MaxJavaStackTraceDepth=10"); // keeps a stack trace short enough to show whole
    java.addAll(Arrays.asList("-cp", ".", main));
    command = java;
  }

  @Override
  void requireStarted(Outcome failed) throws IOException {
    List<String> jvmAlone = new ArrayList<>(command);
    jvmAlone.set(command.size() - 1, "-version");
    if (runTool(jvmAlone).status != 0) {
      throw new IOException(
          "this Java cannot start with the judge's memory; give a command after --");
    }
  }

  static IOException noCompiler() {
    File bin = new File(System.getenv().getOrDefault("JAVA_HOME", "?"), "bin");
    String remedy =
        new File(bin, Runner.ON_WINDOWS ? "javac.exe" : "javac").isFile()
            ? ", but JAVA_HOME holds a JDK; put "
                + bin
                + " first on the PATH, or run the java there"
            : "; use a JDK, or give a command after --";
    return new IOException("this Java has no compiler" + remedy);
  }

  private int heapMegabytes() {
    int judges = problem.rules.heapMegabytes;
    return judges == Rules.UNKNOWN ? DEFAULT_HEAP_MEGABYTES : judges;
  }

  @Override
  String heapLimit() {
    boolean known = problem.rules.heapMegabytes != Rules.UNKNOWN;
    return " (the limit is " + heapMegabytes() + (known ? " MB)" : " MB, by our default)");
  }

  @Override
  String stackLimit() {
    int judges = problem.rules.stackMegabytes;
    return judges == Rules.UNKNOWN ? "" : " (the limit is " + judges + " MB)";
  }
}
