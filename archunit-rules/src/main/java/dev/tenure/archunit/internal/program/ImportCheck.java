package dev.tenure.archunit.internal.program;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.thirdparty.org.objectweb.asm.Opcodes;
import java.util.Arrays;
import java.util.Collection;

/** Refuses an import that lacks classes, on which a rule would pass without having looked. */
public final class ImportCheck {
  /** The newest Java that ArchUnit 1.4.1 reads. */
  private static final int REQUIRED = 25;

  private ImportCheck() {}

  /** Throws an {@link AssertionError}, which cannot be frozen. */
  public static void require(Collection<JavaClass> imported) {
    int readable = newestReadableJava();
    if (readable < REQUIRED) {
      int used = Math.max(Runtime.version().feature(), ClassFiles.newestJavaBeside(imported));
      if (used > readable) {
        throw new AssertionError(
            ("This ArchUnit reads classes up to Java %d and silently skips those of Java %d, so"
                    + " the rules would miss violations. Use ArchUnit 1.4.1 or later.")
                .formatted(readable, used));
      }
    }
    if (imported.isEmpty()) {
      throw new AssertionError(
          "No classes were imported, so nothing was checked. Correct the packages or paths that"
              + " ArchUnit is given."
              + (readable < REQUIRED ? " For Java 25, use ArchUnit 1.4.1 or later." : ""));
    }
  }

  /** ArchUnit's copy of ASM has a constant for each version that it reads, such as {@code V21}. */
  private static int newestReadableJava() {
    return Arrays.stream(Opcodes.class.getFields())
        .map(field -> field.getName())
        .filter(name -> name.matches("V\\d+"))
        .mapToInt(name -> Integer.parseInt(name.substring(1)))
        .max()
        .orElse(REQUIRED);
  }
}
