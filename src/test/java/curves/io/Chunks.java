package curves.io;

import java.io.ByteArrayInputStream;
import java.util.function.IntSupplier;

/** Bytes that arrive in pieces, as they do through a pipe. */
final class Chunks extends ByteArrayInputStream {
  private final IntSupplier sizes;

  Chunks(byte[] bytes, IntSupplier sizes) {
    super(bytes);
    this.sizes = sizes;
  }

  @Override
  public synchronized int read(byte[] into, int offset, int length) {
    return super.read(into, offset, Math.min(length, sizes.getAsInt()));
  }
}
