package curves.tool.mistake;

import curves.tool.mistake.HilbertSteps.Form;
import java.util.HashMap;
import java.util.Map;

/** The forms of a cache whose key lacks the order. */
final class Caches {
  private Caches() {}

  /** Inside the recursion, clearing the cache for each case is no cure: each level is an order. */
  static Form[] withoutTheOrder() {
    return new Form[] {
      Caches::aroundTheRecursion,
      it -> insideTheRecursion(it, new HashMap<>()),
      it -> {
        Map<Long, long[]> cache = new HashMap<>();
        it.beforeEachCase = cache::clear;
        insideTheRecursion(it, cache);
      }
    };
  }

  private static void aroundTheRecursion(HilbertSteps it) {
    Map<Long, long[]> cache = new HashMap<>();
    it.position = house -> cache.computeIfAbsent(house, it::locate);
  }

  private static void insideTheRecursion(HilbertSteps it, Map<Long, long[]> cache) {
    it.recursion =
        (level, at) -> {
          long key = at % (1L << (2 * level));
          if (!cache.containsKey(key)) {
            cache.put(key, it.place(level, at));
          }
          return cache.get(key);
        };
  }
}
