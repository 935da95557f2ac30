package dev.tenure.checks.summary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenure.checks.models.BadFileException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.CRC32;
import javax.tools.FileObject;

/**
 * The two comments that make a model a {@code .tenure} file: the checksum of the class file that it
 * describes, and a mark at the end. The first release wrote neither.
 *
 * <pre>
 * tenure-model 1
 * # class crc32 5f3a01bc
 * type com.acme.Level
 *   method unload(): reclaims this.frame
 * # end
 * </pre>
 */
final class SummaryText {
  private static final String CLASS = "# class crc32 ";
  private static final String END = "# end";

  private SummaryText() {}

  static byte[] of(String model, FileObject classFile) throws IOException {
    int body = model.indexOf('\n') + 1;
    return (model.substring(0, body) + tieTo(classFile) + "\n" + model.substring(body) + END + "\n")
        .getBytes(UTF_8);
  }

  /** Whether a file speaks of this very class file. Throws if it has been cut short. */
  static boolean describes(String name, byte[] bytes, FileObject classFile) throws IOException {
    List<String> lines =
        new String(bytes, UTF_8).lines().map(String::strip).filter(l -> !l.isEmpty()).toList();
    boolean tied = lines.size() > 1 && lines.get(1).startsWith(CLASS);
    // Every release has written a version, a type and at least one member.
    if (lines.size() < 3 || (tied && !lines.get(lines.size() - 1).equals(END))) {
      throw new BadFileException(name, "it has been cut short");
    }
    return !tied || lines.get(1).equals(tieTo(classFile));
  }

  private static String tieTo(FileObject classFile) throws IOException {
    CRC32 checksum = new CRC32();
    try (InputStream in = classFile.openInputStream()) {
      checksum.update(in.readAllBytes());
    }
    return CLASS + Long.toHexString(checksum.getValue());
  }
}
