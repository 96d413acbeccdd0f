package curves.tool.check;

import curves.testing.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A solution of src/test/resources/styles with one token changed, in a line whose part is known.
 */
final class Mutant {
  static final Path STYLES = Paths.get("src/test/resources/styles");
  private static final Pattern TOKEN = Pattern.compile("\\w+(\\.\\d+)?|[-+*/%<>=!&|^]+");

  /** Each token of a group may take the place of the others. */
  private static final String SLIPS =
      "+ -,+ *,/ %,* /,< <=,> >=,< >,== !=,== <=,== >=,&& ||,++ --,+= -= =,*= +=,/= %=,<< >>,& |,^ &,"
          + "true false,x y,dx dy,px py,cx cy,a b,p q,i j,d g,r c,0.5 0.4 1.0";

  final String source;
  final List<String> parts;
  private final String place;

  private Mutant(String source, List<String> parts, String place) {
    this.source = source;
    this.parts = parts;
    this.place = place;
  }

  static Stream<String> styles() {
    return Stream.of(STYLES.toFile().list())
        .filter(it -> it.endsWith(".java"))
        .map(it -> it.replace(".java", ""))
        .sorted();
  }

  static List<Mutant> of(String style) throws IOException {
    List<Mutant> mutants = new ArrayList<>();
    String[] lines = Sources.read(STYLES.resolve(style + ".java")).split("\n");
    for (int i = 0; i < lines.length; i++) {
      String[] codeAndParts = lines[i].split(" // ");
      String code = codeAndParts[0];
      for (Matcher token = TOKEN.matcher(code); codeAndParts.length > 1 && token.find(); ) {
        for (String other : slipsOf(token.group())) {
          String[] changed = lines.clone();
          changed[i] = code.substring(0, token.start()) + other + code.substring(token.end());
          String place = style + ":" + (i + 1) + ": " + changed[i].trim();
          mutants.add(
              new Mutant(
                  String.join("\n", changed),
                  partsOf(changed[i] + " // " + codeAndParts[1]),
                  place));
        }
      }
    }
    return mutants;
  }

  /** Returns the parts of each line that has any. */
  static List<List<String>> partsOfLines(String style) throws IOException {
    return Stream.of(Sources.read(STYLES.resolve(style + ".java")).split("\n"))
        .filter(line -> line.contains(" // "))
        .map(Mutant::partsOf)
        .collect(Collectors.toList());
  }

  private static List<String> partsOf(String line) {
    String[] codeAndParts = line.split(" // ");
    boolean usesD = codeAndParts[0].matches(".*\\bd\\b.*");
    return Arrays.asList((codeAndParts[1] + (usesD ? " direction" : "")).split(" "));
  }

  private static Set<String> slipsOf(String token) {
    Set<String> slips = new TreeSet<>();
    if (token.matches("\\d+")) {
      slips.add("" + (Long.parseLong(token) + 1));
      slips.add("(" + (Long.parseLong(token) - 1) + ")");
    }
    for (String group : SLIPS.split(",")) {
      List<String> tokens = Arrays.asList(group.split(" "));
      slips.addAll(tokens.contains(token) ? tokens : Arrays.asList());
    }
    slips.remove(token);
    return slips;
  }

  @Override
  public String toString() {
    return place;
  }
}
