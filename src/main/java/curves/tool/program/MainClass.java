package curves.tool.program;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the compiled class to start, and notes why the judge would not start it. */
final class MainClass {
  /** Each note on a class costs a search of the source, and a line of the report. */
  private static final int MAX_NOTES = 5;

  private MainClass() {}

  static String find(Source source, Path folder, String wanted, SourceNotes notes)
      throws IOException {
    ClassLoader jdkOnly = ClassLoader.getSystemClassLoader().getParent();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, jdkOnly);
        Stream<Path> paths = Files.walk(folder)) {
      List<Class<?>> all = new ArrayList<>();
      for (Path path : paths.sorted().collect(Collectors.toList())) {
        String name = folder.relativize(path).toString().replaceAll("[/\\\\]", ".");
        if (name.endsWith(".class")) {
          // Loading runs none of the user's code.
          all.add(loader.loadClass(name.replaceFirst("\\.class$", "")));
        }
      }
      List<Class<?>> mains = new ArrayList<>(all);
      mains.removeIf(it -> !hasClassicMain(it) && !declaresAnyMain(it));
      keepIfAny(mains, MainClass::isPublicAndOutermost);
      keepIfAny(mains, it -> isCalled(it, wanted));
      keepIfAny(mains, it -> isCalled(it, "Main") || isCalled(it, "Solution"));
      if (mains.size() != 1) {
        throw new IOException(
            source.file + " must have one class with a main method, found " + mains.size());
      }
      note(source, mains.get(0), all, wanted, notes);
      return mains.get(0).getName();
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      throw new IOException("cannot load the classes of " + source.file + ": " + e.getMessage());
    }
  }

  private static void note(
      Source source, Class<?> main, List<Class<?>> all, String wanted, SourceNotes notes) {
    for (Class<?> type : all) {
      if (isCalled(type, wanted) || notes.lines.size() >= MAX_NOTES) {
        continue;
      }
      if (type == main) {
        notes.add(
            lineOf(type, source),
            "starts only a top-level class " + wanted + "; give main's class that name");
      } else if (isPublicAndOutermost(type)) {
        notes.add(
            lineOf(type, source),
            "saves the source as "
                + wanted
                + ".java; remove \"public\" from "
                + type.getSimpleName());
      }
    }
    if (!hasClassicMain(main)) {
      notes.add(
          source.find("\\bmain\\s*+\\("),
          "starts only \"public static void main(String[] args)\"; declare main that way");
    }
  }

  private static int lineOf(Class<?> type, Source source) {
    String name = type.getSimpleName();
    return Math.max(1, source.find("\\b(class|interface|enum|record)\\s++\\Q" + name + "\\E\\b"));
  }

  private static boolean hasClassicMain(Class<?> type) {
    try {
      Method main = type.getMethod("main", String[].class);
      return Modifier.isStatic(main.getModifiers()) && main.getReturnType() == void.class;
    } catch (NoSuchMethodException none) {
      return false;
    }
  }

  private static boolean declaresAnyMain(Class<?> type) {
    return Arrays.stream(type.getDeclaredMethods()).anyMatch(it -> it.getName().equals("main"));
  }

  private static boolean isCalled(Class<?> type, String name) {
    return type.getEnclosingClass() == null && type.getSimpleName().equals(name);
  }

  private static boolean isPublicAndOutermost(Class<?> type) {
    return type.getEnclosingClass() == null && Modifier.isPublic(type.getModifiers());
  }

  private static void keepIfAny(List<Class<?>> types, Predicate<Class<?>> preferred) {
    if (types.stream().anyMatch(preferred)) {
      types.removeIf(preferred.negate());
    }
  }
}
