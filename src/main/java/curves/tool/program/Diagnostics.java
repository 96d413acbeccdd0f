package curves.tool.program;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks what means a wrong program from the messages of a compiler or a sanitizer. */
final class Diagnostics {
  /** Not "in all control paths": a right chain of else-ifs gets that warning too. */
  private static final Pattern NO_RETURN =
      Pattern.compile("no return statement|does not return a value$");

  private static final Pattern MISFIT_FORMAT =
      Pattern.compile("^format .*(expects|specifies).* but |^length modifier 'I64'");

  private static final Pattern WANTED_AND_GIVEN = Pattern.compile("type (.*) but .*? type (.*)");

  /** With the notes below it. A quoted line of source starts with a space, or with "12345 |". */
  private static final Pattern NARROWED_CONSTANT =
      Pattern.compile(
          "(?md)^[^\\s|][^|\n]*: error: .*\\[-Wnarrowing](?s:.*?)(?=^compilation terminated)");

  private static final int MAX_QUOTED = 200;

  /** An older GCC adds this after an error, about a flag that only newer ones know. */
  private static final String REMARK_ON_OUR_FLAGS =
      "(?m)^(.*At (global scope|top level):\\R)?cc1[\\w.]*: .*-Wno-.*\\R?";

  private Diagnostics() {}

  static String withoutRemarksOnOurFlags(String messages) {
    return messages.replaceAll(REMARK_ON_OUR_FLAGS, "");
  }

  /** Returns GCC's error on a constant such as that of "int a[] = {1e9}", or null. */
  static String narrowedConstant(String messages) {
    Matcher error = NARROWED_CONSTANT.matcher(messages);
    return error.find() ? error.group() : null;
  }

  /** Returns a note on the first error of a run in that file, or null. */
  static String runtimeError(String file, String messages) {
    return first(file, "runtime error", messages, text -> true);
  }

  static String missingReturn(String file, String messages) {
    return first(file, "warning", messages, text -> NO_RETURN.matcher(text).find());
  }

  static String misfitFormat(String file, String messages) {
    return first(
        file, "warning", messages, text -> MISFIT_FORMAT.matcher(text).find() && !fitsAnyway(text));
  }

  /** Returns whether the two types in a warning differ only in name or sign on a judge. */
  private static boolean fitsAnyway(String warning) {
    Matcher types = WANTED_AND_GIVEN.matcher(warning);
    return types.find() && bareType(types.group(1)).equals(bareType(types.group(2)));
  }

  /** Turns both "'long long int*'" and "'size_t *' (aka 'unsigned long *')" into "long*". */
  private static String bareType(String quoted) {
    return quoted
        .replaceFirst(".*\\baka ", "")
        .replaceAll("\\b(unsigned|signed|const|volatile|int)\\b", "")
        .replaceAll("\\blong long\\b|\\bsize_t\\b", "long")
        .replaceAll("\\[\\d+]", "") // A pointer to an array is one to its first element.
        .replaceAll("[^\\w*]", "");
  }

  private static String first(
      String file, String kind, String messages, Predicate<String> matters) {
    String place = Pattern.quote(file) + ":(\\d++):\\d++: " + kind + ": (.{1,2000})";
    for (Matcher found = Pattern.compile(place).matcher(messages); found.find(); ) {
      String text = found.group(2).replaceFirst(" \\[-W.*", "").replaceAll("[\u2018\u2019]", "'");
      if (matters.test(text)) {
        String plain =
            text.replaceFirst(
                " out of bounds for type '(.*?) ?(\\[.*)'", " is out of bounds for $1$2");
        String start = plain.substring(0, Math.min(plain.length(), MAX_QUOTED));
        return "line " + found.group(1) + ": " + start + ".";
      }
    }
    return null;
  }
}
