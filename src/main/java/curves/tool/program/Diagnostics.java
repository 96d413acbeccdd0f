package curves.tool.program;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks what means a wrong program from the messages of a compiler or a sanitizer. */
final class Diagnostics {
  /** Not "in all control paths": a right chain of else-ifs gets that warning too. */
  private static final Pattern NO_RETURN =
      Pattern.compile("no return statement|does not return a value$");

  private static final Pattern MISFIT_FORMAT =
      Pattern.compile("^format .*(expects|specifies).* but ");

  /** Types that differ only in name or sign on a judge. */
  private static final Pattern FITS_ANYWAY =
      Pattern.compile("long(?!.*double).* but .*long| but .*(unsigned|char)");

  private Diagnostics() {}

  /** Returns a note on the first finding in that file, or null. */
  static String first(String file, String messages, boolean hasFailed) {
    String place = Pattern.quote(file) + ":(\\d++):\\d++: (runtime error|warning): (.{1,200})";
    for (Matcher found = Pattern.compile(place).matcher(messages); found.find(); ) {
      String text = found.group(3).replaceFirst(" \\[-W.*", "").replaceAll("[\u2018\u2019]", "'");
      // Many a misfit format works by luck, on a judge too.
      boolean misfit =
          hasFailed && MISFIT_FORMAT.matcher(text).find() && !FITS_ANYWAY.matcher(text).find();
      if (!found.group(2).equals("warning") || misfit || NO_RETURN.matcher(text).find()) {
        String plain =
            text.replaceFirst(
                " out of bounds for type '(.*?) ?(\\[.*)'", " is out of bounds for $1$2");
        return "line " + found.group(1) + ": " + plain + ".";
      }
    }
    return null;
  }
}
