package curves.tool.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.zip.CRC32;

/** The line in a submission's header that shows whether anybody has edited the file. */
final class Checksum {
  private static final String LABEL = "// Checksum: ";

  private Checksum() {}

  /** Adds it as the last line of the header, which ends at the first empty line. */
  static String addTo(String text) {
    CRC32 crc = new CRC32();
    crc.update(tidied(text).getBytes(UTF_8));
    return text.replaceFirst("\n\n", "\n" + LABEL + Long.toHexString(crc.getValue()) + "\n\n");
  }

  static boolean matches(String saved) {
    String text = tidied(saved);
    String bare = text.replaceFirst(LABEL + "\\w+\n", "");
    return !bare.equals(text) && addTo(bare).equals(text);
  }

  /**
   * Drops the spaces at the ends of lines, and ends the text with one line end, because editors
   * change those when they save. Each pattern starts only where a run starts, to stay linear.
   */
  private static String tidied(String text) {
    return (text + "\n")
        .replaceAll("(?<![ \t])[ \t]++\n", "\n")
        .replaceFirst("(?<!\n)\n++\\z", "\n");
  }
}
