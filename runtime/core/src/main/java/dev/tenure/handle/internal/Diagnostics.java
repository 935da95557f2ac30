package dev.tenure.handle.internal;

/**
 * Where refusals and warnings go. This class is what Android and the web get: it records nothing,
 * and prints warnings. A desktop JVM gets {@code DesktopDiagnostics}.
 */
public class Diagnostics {
  /** The diagnostics of this platform. */
  public static final Diagnostics PLATFORM = load("Desktop");

  Diagnostics() {}

  /** Reports that an allocator had no free slot. Makes no garbage unless that is recorded. */
  public void exhausted(String allocator, int capacity) {}

  /** Logs a warning. */
  public void warn(String logger, String message) {
    System.err.println("WARNING: " + message);
  }

  // The name is put together at run time. R8 and TeaVM would follow a constant to the class, and
  // fail on the parts of the JDK that it needs.
  private static Diagnostics load(String platform) {
    try {
      String name = Diagnostics.class.getName().replace(".Diag", "." + platform + "Diag");
      return Class.forName(name).asSubclass(Diagnostics.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException | LinkageError notOnThisPlatform) {
      return new Diagnostics();
    }
  }
}
