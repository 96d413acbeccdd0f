package curves.tool.program;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;

/** A process and its descendants. Those need ProcessHandle of JDK 9, hence the reflection. */
final class ProcessTree {
  final Process root;
  private final Set<Object> handles = new LinkedHashSet<>();

  ProcessTree(Process root) {
    this(root, call("Process", "toHandle", root));
  }

  ProcessTree(Process root, Object handle) {
    this.root = root;
    if (handle != null) {
      handles.add(handle);
    }
  }

  /** Notes the descendants now, because no link leads to them once their parent has ended. */
  synchronized void watch() {
    for (Object handle : new ArrayList<>(handles)) {
      Stream<?> descendants = (Stream<?>) call("ProcessHandle", "descendants", handle);
      // Asked afterwards: Windows reuses ids, and for a process that has just ended the JDK also
      // lists the children of earlier ones with its id, which are strangers.
      if (!Boolean.TRUE.equals(call("ProcessHandle", "isAlive", handle))) {
        handles.remove(handle);
      } else if (descendants != null) { // On a Mac, a look can fail: JDK-8339487.
        descendants.forEach(handles::add);
      }
    }
  }

  synchronized void kill() throws InterruptedException {
    watch();
    handles.forEach(handle -> call("ProcessHandle", "destroyForcibly", handle));
    // This also closes the pipes, which for a process that ended by itself may not be read yet.
    if (root.isAlive()) {
      root.destroyForcibly().waitFor();
    }
  }

  /** Returns null if the method throws, or if this JDK lacks it. */
  private static Object call(String type, String method, Object target) {
    try {
      return Class.forName("java.lang." + type).getMethod(method).invoke(target);
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }
}
