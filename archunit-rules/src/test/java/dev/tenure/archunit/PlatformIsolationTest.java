package dev.tenure.archunit;

import org.junit.jupiter.api.Test;

class PlatformIsolationTest {
  private static final String SHARED =
      """
      //// platform
      public class Os { public static int lastError() { return org.lwjgl.system.linux.UNISTD.getpid(); } }
      """;

  private final Twins twins =
      new Twins(
          EngineArchitecture.builder().platform("..platform..").build().platformIsolation(),
          SHARED);

  @Test
  void onlyThePlatformLayerCallsTheOs() {
    twins.catches(
        """
        class Log { int pid() { return [[org.lwjgl.system.linux.UNISTD.getpid() ## Os.lastError()]]; } }
        """,
        "game.Log.pid() calls org.lwjgl.system.linux.UNISTD.getpid()",
        "another operating system");
  }

  @Test
  void aMethodReferenceIsACall() {
    twins.catches(
        """
        class Log { LongSupplier id = [[org.lwjgl.system.windows.Kernel32::GetCurrentProcess ## Os::lastError]]; }
        """,
        "Kernel32");
  }

  @Test
  void jvmInternalsAreAPlatform() {
    twins.catches(
        """
        class Fast { Optional<[[sun.misc.Unsafe ## Os]]> access; }
        """,
        "sun.misc.Unsafe");
  }

  @Test
  void soIsAClassLiteralInAStaticInitialiser() {
    twins.catches(
        """
        class Fast { static Object type = [[org.lwjgl.system.macosx.ObjCRuntime ## org.lwjgl.system.MemoryUtil]].class; }
        """,
        "<clinit>() names");
  }
}
