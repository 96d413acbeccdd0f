package curves.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Fault;
import curves.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What check learns by building and watching whole programs. In the table, ~ is a line end. */
@Tag("slow")
class ObservedProgramsTest {
  private static final String CLEARED = "No difference.*\nSlowest.*\n";
  private static final String NUMBERED_CPP =
      "while (t--) => for (int c = 1; c <= t; c++) @ \"%.0f\\n\", => \"#%d %.0f\\n\", c,";
  private static final String NUMBERED_PY =
      "for _ in => for t in @ print( => print('#%d' % (t + 1), ";

  private static final String PAST_THE_END =
      "scanf(\"%d\", &curves); char *volatile end = &dot[curves ? 101 : 0][0];";

  @TempDir Path folder;

  /** Each is the report, the problem, the solution, and its edits with " @ " between them. */
  private static final String[][] PROGRAMS = {
    // spotless:off
    {"(?s).*\nNote: line 5: .*never reads.*", "15685", "dragon.py",
        "for _ in range(int => ~import sys; sys.stdin = open('input.txt')~for _ in range(int"},
    {"(?s).*\nNote: line 10: .*never reads.*", "15685", "dragon.java",
        "(System.in) => (new java.io.StringReader(\"1 0 0 0 0\"))"},
    {"(?s).*\nNote: line 22: .*never reads.*default.*", "98", "hilbert.cpp",
        "ll a, b; => ll a, b; t = 1;~#ifndef ONLINE_JUDGE~freopen(\"in\", \"r\", stdin);~#endif"},
    {"(?s).*\nNote: line 5: .*never reads.*", "15685", "dragon.c",
        "squares = 0; => squares = 0; freopen(\"in\", \"r\", stdin); while (getchar() < 0);"},
    {"(?s)RE (?!.*standard input).*NameError.*", "15685", "dragon.py",
        "path = [] => if False: open('in')~path = nothing"},
    {"(?s)WA (?!.*never reads).*", "15685", "dragon.java",
        "count++ => count += 0 @ Scanner in => try {~System.setIn(new java.io.FileInputStream(\"a\"));~System.err.print(1);~} catch (Exception e) {}~Scanner in"},
    {"(?s)WA (?!.*never reads).*Input:.*", "15685", "dragon.java",
        "Scanner in => ~if (args.length > 0) new java.io.StringReader(\"1\");~try { if (System.in.available() == 0) { System.out.println(0); return; } } catch (Exception e) {}~Scanner in @ count++ => count += 0"},
    {"(?s)WA (?!.*never reads).*printed nothing.*", "15685", "dragon.c",
        "printf( => fprintf(stderr, "},
    {"(?s).*\nNote: line 21: index 101 is out of bounds.*", "15685", "dragon.c",
        "< 100 => <= 100"},
    {"WA .*\nNote: line 11: index 1000 is out of bounds.*\nFailed on(?s).*", "15685", "dragon.c",
        "turns[1024]; => turns[1000], spare[99]; @ age > 0; age-- => age > 0 && size < 1000; age-- @ i >= 0; i-- => i >= 0 && size < 1001; i--"},
    {CLEARED + "Note: line 6: index 101 .*harmless.*\n", "15685", "dragon.c",
        "scanf(\"%d\", &curves); => " + PAST_THE_END},
    {"WA .*\nNarrowed down: .*\nNote: line 6: index 101 (?s).*", "15685", "dragon.c",
        "scanf(\"%d\", &curves); => " + PAST_THE_END + " @  && dot[r + 1][c + 1] =>  && 1"},
    {"(WA|RE) .*\nNote: line 21: format .*\nNote: line 10: index (?s).*", "98", "hilbert.cpp",
        "ll a, b; => ll a = 0, b = 0; @ std::cin >> t; => scanf(\"%d\", &t); while (t--) { scanf(\"%d %I64d %I64d\", &n, &a, &b); @   while (t--) {~    std::cin >> n >> a >> b; => ~ @ ll side => volatile int none[1] = {0}; none[id < 0] = 0; ll side"},
    {"(?s)WA (?!.*never reads).*same for every input.*Input:.*", "15685", "dragon.py",
        "path = [] => import io, os~if False: open('in')~input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline @ += 1 => += 0"},
    {"(?s).*\nNote: line 3: .*return.*", "15685", "dragon.cpp",
        "py[2000]; => py[2000]; int mark(int x, int y) { seen[y][x] = 1; } @ seen[py[i]][px[i]] = 1 => mark(px[i], py[i])"},
    {"(?s)WA [^\n]*\nNote: line 28: format (?!.*Look at).*", "5405", "hilbert.cpp",
        "%.0f => %d"},
    {"RE .*\nNote: line 23: format (?s).*", "5405", "hilbert.cpp",
        "ll a, b; => ll a = 0, b = 0; @ std::cin >> n >> a >> b; => std::cin >> n; scanf(\"%lld %lld\", a, b);"},
    {"(WA|RE) .*\nNote: line 23: format (?s).*", "98", "hilbert.cpp",
        "ll a, b; => unsigned long long a = 0, b = 0; @ std::cin >> n >> a >> b; => scanf(\"%d %d %d\", &n, &a, &b);"},
    {"(WA|RE) .*\nNote: line 23: format (?s).*", "98", "hilbert.cpp",
        "ll a, b; => unsigned a, b; @ std::cin >> n >> a >> b; => scanf(\"%d %lld %lld\", &n, &a, &b);"},
    {"WA .*\nNote: line 28: format (?s).*", "5405", "hilbert.cpp",
        "sqrt(dx * dx + dy * dy) * 10 => (unsigned long long) llround(hypot(dx, dy) * 10)"},
    {"WA .*\nNote: line 28: format (?s).*", "5405", "hilbert.cpp",
        "%.0f => %lld @ sqrt(dx * dx + dy * dy) * 10 => &a"},
    {"WA .*\nNote: line 22: format .*\nNarrowed down: .*bottom right.*Look at (?s).*", "15685", "dragon.c",
        "curves, squares => curves; long long squares @  && dot[r + 1][c + 1] =>  && 1"},
    {"RE .*\nNote: line 1: .*never reads(?s).*", "15685", "dragon.js",
        "(0, => ('./dev/stdin/sample.txt',"},
    {"RE .*\nNote: line 3: .*never reads(?s).*", "15685", "dragon.py",
        "path = [] => import sys; sys.stdin = open('dev/stdin/a.txt'); path = []"},
    {CLEARED, "15685", "dragon.cpp",
        "int n, => static volatile int one = 1; volatile char big[99 << 20]; big[one] = 0; int n,"},
    {CLEARED, "15685", "dragon.js",
        "let count = 0 => const deep = (n) => n && 1 + deep(n - 1); let count = deep(200000) * 0"},
    {CLEARED, "15685", "dragon.js",
        "(0, => (process.platform === 'linux' && require.main === module ? '/dev/stdin' : 'in',"},
    {CLEARED, "11737", "hilbert.cpp",
        NUMBERED_CPP + " @ typedef => using namespace std; int size; typedef @ ll x1, => size++; ll x1,"},
    {CLEARED + "Note: line 4: .*C\\+\\+14.*\n", "11737", "hilbert.cpp",
        NUMBERED_CPP + " @ typedef => std::pair both(1, 2); typedef"},
    {CLEARED + "Note: line 17: .*3\\.7.*math\\.isqrt.*\n", "11737", "hilbert.py",
        NUMBERED_PY},
    {CLEARED + "Note: line 7: .*3\\.7.*syntax.*\n", "11737", "hilbert.py",
        NUMBERED_PY + " @ h = 2 ** (n - 1) => (h := 2 ** (n - 1))"},
    {CLEARED, "11737", "hilbert.py",
        NUMBERED_PY + " @ (math.isqrt(400 * square) + 1) // 2 => round(10 * math.sqrt(square)) if not hasattr(math, 'isqrt') else (math.isqrt(400 * square) + 1) // 2"},
    {"WA .*\n(Likely|Narrowed).*\nNote: line 10: shift .*another input(?s).*", "98", "hilbert.cpp",
        "block = 1LL => block = 1LL << (2 * n - 2), spare = 1 @ * 10 => * 11"},
    {"(?s)(?!.*(-Wno-|At top level)).*dragon.c:.*bool.* as C\\+\\+.*", "15685", "dragon.c",
        "int main(void) { => bool unused;~int main(void) {"},
    {"(?s).*dragon.c:1:.*cstdio.*\n[^\n]* as C\\+\\+[^\n]*\\.cpp\n", "15685", "dragon.c",
        "stdio.h => cstdio"},
    {CLEARED, "15685", "dragon.c",
        "int main(void) { => main() { memset(dot, 0, sizeof dot);"},
    {CLEARED, "15685", "dragon.cpp",
        "int r = 0 => register int r = 0 @ int n, => long long big = 1; int small[] = {big}; int n,"},
    {CLEARED, "15685", "dragon.cpp",
        "int n, => long long big = 1; int small[] = {big}; // solution.cpp:5:1: error: narrowing conversion [-Wnarrowing]~int n,"},
    {CLEARED, "15685", "dragon.js",
        "(0, => ('dev/stdin',"},
    {CLEARED, "15685", "dragon.js",
        "(0, => ('./dev/stdin',"},
    {CLEARED + "Note: line 2: .*ES module.*\n", "15685", "dragon.js",
        "const numbers = require('fs') => ~import fs from 'fs';~const numbers = fs"}
    // spotless:on
  };

  static String[][] reportMatches() {
    return PROGRAMS;
  }

  @ParameterizedTest(name = "{2}: {3}")
  @MethodSource
  void reportMatches(String report, String problem, String file, String edits) throws IOException {
    String source = Fault.edited(file, edits.replace('~', '\n').split(" @ "));
    Path path = Files.write(folder.resolve(file), source.getBytes(UTF_8));
    Run run =
        CliTest.cli("", "check", problem, "--runs", "45", "--timeout", "3", path.toString())
            .assumeToolFound();
    assertThat(run.out + run.err).matches(report);
  }
}
