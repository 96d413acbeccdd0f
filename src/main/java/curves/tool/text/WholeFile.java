package curves.tool.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Writes the user's files whole or not at all, and makes the folders that they need. */
public final class WholeFile {
  private WholeFile() {}

  /** Returns whether the name is taken, even by a link that leads nowhere. */
  public static boolean exists(Path file) {
    return Files.exists(file, NOFOLLOW_LINKS);
  }

  /** Writes a file over an old one, which stays as it was if that fails. */
  public static void replace(Path file, String text) throws IOException {
    try {
      if (!Files.exists(file)) {
        write(file, text);
      } else if (!Files.isRegularFile(file)) {
        // A pipe or a device has no content to lose, and must not be renamed over.
        Files.write(file, text.getBytes(US_ASCII));
      } else if (Files.isWritable(file)) {
        write(file.toRealPath(), text, ATOMIC_MOVE);
      } else {
        throw new AccessDeniedException(file.toString());
      }
    } catch (IOException e) {
      throw failure(file, e);
    }
  }

  /**
   * Writes all of these files, or none, and returns those that are new. One that is there already
   * must hold the same bytes.
   */
  public static List<Path> createAll(Map<Path, String> files) throws IOException {
    List<Path> written = new ArrayList<>();
    for (Map.Entry<Path, String> file : files.entrySet()) {
      try {
        if (!Files.isRegularFile(file.getKey())) {
          write(file.getKey(), file.getValue());
          written.add(file.getKey());
        } else if (!holds(file.getKey(), file.getValue().getBytes(US_ASCII))) {
          throw new IOException("it exists, and its content differs");
        }
      } catch (IOException e) {
        written.forEach(it -> it.toFile().delete());
        throw failure(file.getKey(), e);
      }
    }
    return written;
  }

  private static boolean holds(Path file, byte[] bytes) throws IOException {
    return Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes);
  }

  /** Throws unless files could be made in the folder, which need not exist and is not made. */
  public static void requireWritable(Path folder) throws IOException {
    Path nearest = folder.toAbsolutePath();
    while (!exists(nearest) && nearest.getParent() != null) {
      nearest = nearest.getParent();
    }
    try {
      if (!Files.isDirectory(nearest)) {
        throw new FileAlreadyExistsException(nearest.toString());
      }
      Files.delete(Files.createFile(draftIn(nearest)));
    } catch (IOException e) {
      throw failure(folder, e);
    }
  }

  /** Returns the cause in words. Several of the JDK's messages are only a path. */
  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (e instanceof AccessDeniedException) {
      return "permission denied";
    } else if (e instanceof FileAlreadyExistsException) {
      return "another file named "
          + new File(((FileSystemException) e).getFile()).getName()
          + " exists";
    }
    return e instanceof FileSystemException
        ? ((FileSystemException) e).getReason()
        : e.getMessage();
  }

  private static void write(Path file, String text, CopyOption... how) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path draft = draftIn(folder);
    try {
      Files.move(Files.write(draft, text.getBytes(US_ASCII), CREATE_NEW), file, how);
    } finally {
      draft.toFile().delete();
    }
  }

  /** Not createTempFile, whose files only their owner may read. */
  private static Path draftIn(Path folder) {
    return folder.resolve(".curves-" + UUID.randomUUID());
  }

  private static IOException failure(Path file, IOException cause) {
    return new IOException("cannot write " + file + ": " + reason(cause));
  }
}
