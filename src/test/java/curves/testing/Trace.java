package curves.testing;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The last exception on stderr, whether it ended the program or the program printed it. */
final class Trace {
  private static final String ANNOUNCED = "(?<=^Exception in thread \"main\" |^Caused by: ).+";

  /** A name with a package or an outer class, so that a debug print such as "Error 3" is none. */
  private static final String NAMED = "(?<![\\w.$])(?=\\w++[.$])[\\w.$]++(?<=Exception|Error).*";

  private static final Pattern EXCEPTION = Pattern.compile(ANNOUNCED + "|" + NAMED);
  private static final Pattern USERS_FRAME =
      Pattern.compile("\tat (?!(?:javax?|jdk|sun)\\.)[^(]*\\((.+:\\d+)\\)");

  /** Such as "NumberFormatException: For input string...", or empty if there is none. */
  String exception = "";

  /** The user's line that threw it, such as "ShortDragon.java:30", or empty if none is shown. */
  String place = "";

  Trace(String stderr) {
    boolean needsPlace = false;
    for (String line : stderr.split("\r?\n")) {
      Matcher thrown = EXCEPTION.matcher(line);
      Matcher frame = USERS_FRAME.matcher(line);
      // A frame can name an exception too, as in NumberFormatException.forInputString.
      if (!line.startsWith("\t") && thrown.find()) {
        exception = thrown.group().replaceFirst("^[\\w.]*\\.", "");
        // A cause leaves out the frames that it shares with the exception around it.
        place = line.startsWith("Caused by: ") ? place : "";
        needsPlace = true;
      } else if (needsPlace && frame.matches()) {
        place = frame.group(1);
        needsPlace = false;
      }
    }
  }
}
