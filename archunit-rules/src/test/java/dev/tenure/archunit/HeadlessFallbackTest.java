package dev.tenure.archunit;

import org.junit.jupiter.api.Test;

class HeadlessFallbackTest {
  private static final String SHARED =
      """
      public interface Device { void present(); }
      class GlDevice implements Device { public void present() { org.lwjgl.opengl.GL11.glFlush(); } }
      """;

  private final Twins twins =
      new Twins(
          EngineArchitecture.builder().role(Role.DEVICE, "game.Device").build().headlessFallback(),
          SHARED);

  @Test
  void theFactoryCanMakeADeviceWithNoGpu() {
    twins.catches(
        """
        class NullDevice implements Device { public void present() {} }
        class DeviceFactory {
          static Device create(boolean gpu) { return [[ ## !gpu ? new NullDevice() :]] new GlDevice(); }
        }
        """,
        "game.DeviceFactory can make no device",
        "game.NullDevice is out of its reach",
        "game.GlDevice calls org.lwjgl.opengl.GL11.glFlush()");
  }

  @Test
  void aFallbackTouchesNoGpuTwoCallsAway() {
    twins.catches(
        """
        class NullDevice implements Device { public void present() { Sync.all(); } }
        class Sync { static void all() { gpu(); } static void gpu() { [[org.lwjgl.opengl.GL11.glFlush(); ## ]] } }
        class DeviceFactory { static List<Supplier<Device>> all = List.of(GlDevice::new, NullDevice::new);
          static Device create() { return all.get(1).get(); }
        }
        """,
        "game.NullDevice calls");
  }

  @Test
  void norInAStaticInitialiser() {
    twins.catches(
        """
        class NullDevice implements Device { static { [[org.lwjgl.opengl.GL11.glFlush(); ## ]] } public void present() {} }
        class DeviceFactory { static Device create() { return new NullDevice(); } }
        """,
        "game.NullDevice calls");
  }

  @Test
  void norByInheritance() {
    twins.catches(
        """
        class NullDevice extends GlDevice { [[ ## public void present() {}]] }
        class DeviceFactory { static Device create() { return new NullDevice(); } }
        """,
        "game.NullDevice calls");
  }

  @Test
  void aServiceProviderIsWithinReach() {
    twins.catches(
        """
        public class NullDevice implements Device { public void present() {} }
        class DeviceFactory { static Device create() { return ServiceLoader.load(Device.class).findFirst().get(); } }
        //// /META-INF/services/game.Device
        game.GlDevice
        [[ ## game.NullDevice]]
        """,
        "out of its reach");
  }

  @Test
  void aFallbackMayBeALambda() {
    twins.catches(
        """
        class DeviceFactory { static Device create() { return () -> { [[org.lwjgl.opengl.GL11.glFlush(); ## ]] }; } }
        """,
        "can make no device");
  }

  @Test
  void orAProxy() {
    twins.catches(
        """
        class DeviceFactory {
          static Device create() {
            return [[new GlDevice() ## (Device) java.lang.reflect.Proxy.newProxyInstance(null, new Class<?>[] {Device.class}, (p, m, a) -> null)]];
          }
        }
        """,
        "can make no device");
  }

  @Test
  void anEnumThatTheFactoryIsHandedIsWithinReach() {
    twins.catches(
        """
        class NullDevice implements Device { public void present() {} }
        enum Backend {
          GL(GlDevice::new) [[ ## , NONE(NullDevice::new)]];
          final Supplier<Device> maker;
          Backend(Supplier<Device> maker) { this.maker = maker; }
        }
        class DeviceFactory { static Device create(Backend backend) { return backend.maker.get(); } }
        """,
        "out of its reach");
  }
}
