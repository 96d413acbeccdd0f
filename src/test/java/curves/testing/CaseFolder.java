package curves.testing;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The names in a folder of cases. A folder that is missing counts as empty. */
public final class CaseFolder {
  private final List<String> files = new ArrayList<>();

  public CaseFolder(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> all = Files.list(folder)) {
        all.filter(it -> !isHidden(it)).sorted().forEach(it -> files.add(nameOf(it)));
      }
    }
  }

  /** Such as the ._NAME.in of macOS, which Windows shows, and the desktop.ini of Windows. */
  private static boolean isHidden(Path file) {
    return nameOf(file).startsWith(".") || file.toFile().isHidden();
  }

  private static String nameOf(Path file) {
    return file.getFileName().toString();
  }

  /** Returns the NAME of each NAME.in. */
  public List<String> inputs() {
    return files.stream().filter(it -> it.endsWith(".in")).map(CaseFolder::stem).collect(toList());
  }

  /** Returns the NAME of each NAME.in that has its NAME.out. */
  public List<String> cases() {
    return inputs().stream().filter(it -> files.contains(it + ".out")).collect(toList());
  }

  /** Returns the files that may be meant as a case, but would never run. */
  public List<String> unpaired() {
    List<String> paired = new ArrayList<>();
    for (String name : cases()) {
      paired.add(name + ".in");
      paired.add(name + ".out");
    }
    return files.stream()
        .filter(file -> paired.stream().noneMatch(it -> file.equals(it) || isBackup(file, it)))
        .collect(toList());
  }

  /** Such as a.in.bak, a.in~ or #a.in# for a.in. But a.in2 and a.in.2.in are other cases. */
  private static boolean isBackup(String file, String original) {
    String start = file.startsWith(original) ? original : "#" + original;
    if (!file.startsWith(start) || file.endsWith(".in")) {
      return false;
    }
    String added = file.substring(start.length());
    return added.isEmpty() || !Character.isLetterOrDigit(added.codePointAt(0));
  }

  private static String stem(String input) {
    return input.substring(0, input.lastIndexOf('.'));
  }
}
