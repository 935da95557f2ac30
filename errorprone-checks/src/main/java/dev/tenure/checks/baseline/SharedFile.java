package dev.tenure.checks.baseline;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * Changes a file that modules which compile at once may share, and never leaves it half written.
 */
final class SharedFile {
  private SharedFile() {}

  /**
   * Replaces a file's bytes, which are none if it is missing, with what a function makes of them.
   */
  static void update(Path path, UnaryOperator<byte[]> change) throws IOException {
    Path file = realPathOf(path.toAbsolutePath());
    // The file itself is replaced, so it cannot hold the lock.
    int key = Objects.hash(System.getProperty("user.name"), file.toString());
    Path lock =
        Path.of(
            System.getProperty("java.io.tmpdir"), "tenure-" + Integer.toHexString(key) + ".lock");
    // A file lock keeps out other processes only, and an interned string is one monitor for all
    // class loaders of this one.
    synchronized (lock.toString().intern()) {
      try (FileChannel channel =
          FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        channel.lock();
        byte[] old = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
        byte[] bytes = change.apply(old);
        if (!Arrays.equals(bytes, old)) {
          replace(file, bytes);
        }
      }
    }
  }

  private static Path realPathOf(Path file) throws IOException {
    if (Files.exists(file)) {
      return file.toRealPath();
    }
    Path folder = Objects.requireNonNull(file.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return folder.toRealPath().resolve(file.getFileName());
  }

  private static void replace(Path file, byte[] bytes) throws IOException {
    Path draft = file.resolveSibling(file.getFileName() + ".tenure-draft");
    try {
      if (Files.exists(file)) {
        // For its permissions.
        Files.copy(
            file, draft, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
      }
      Files.write(draft, bytes);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
