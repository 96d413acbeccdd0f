package curves.tool.bundle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.zip.CRC32;

/** The line in a submission's header that shows whether anybody has edited the file. */
final class Checksum {
  private static final String LABEL = "// Checksum: ";

  private Checksum() {}

  /** Adds it as the last line of the header, which ends at the first empty line. */
  static String addTo(String text) {
    CRC32 crc = new CRC32();
    crc.update(text.getBytes(ISO_8859_1));
    return text.replaceFirst("\n\n", "\n" + LABEL + Long.toHexString(crc.getValue()) + "\n\n");
  }

  /** Line ends do not count, because Git and editors change them. */
  static boolean matches(String saved) {
    String text = saved.replaceAll("\r\n?", "\n");
    String bare = text.replaceFirst(LABEL + "\\w+\n", "");
    return !bare.equals(text) && addTo(bare).equals(text);
  }
}
