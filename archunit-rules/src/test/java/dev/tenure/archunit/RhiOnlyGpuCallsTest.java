package dev.tenure.archunit;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

class RhiOnlyGpuCallsTest {
  private static final String SHARED =
      """
      //// gfx
      public class Gfx { public static void clear() { org.lwjgl.opengl.GL11.glFlush(); } }
      """;

  private final Twins twins =
      new Twins(EngineArchitecture.builder().rhi("..gfx..").build().rhiOnlyGpuCalls(), SHARED);

  @Test
  void onlyTheRhiCallsOpenGl() {
    twins.catches(
        """
        class Hud { void draw() { [[org.lwjgl.opengl.GL11.glFlush() ## Gfx.clear()]]; } }
        """,
        "game.Hud.draw() calls org.lwjgl.opengl.GL11.glFlush()",
        "(Game.java:1)",
        "dedicated server");
  }

  @Test
  void aMethodReferenceIsACall() {
    twins.catches(
        """
        class Hud { Runnable flush = [[org.lwjgl.opengl.GL11::glFlush ## Gfx::clear]]; }
        """,
        "glFlush");
  }

  @Test
  void soIsOneInALambda() {
    twins.catches(
        """
        class Hud { Runnable later() { return () -> [[org.lwjgl.opengl.GL11.glFlush() ## Gfx.clear()]]; } }
        """,
        "game.Hud.later()");
  }

  @Test
  void soIsOneInAStaticInitialiser() {
    twins.catches(
        """
        class Hud { static { [[org.lwjgl.opengl.GL11.glFlush() ## Gfx.clear()]]; } }
        """,
        "<clinit>");
  }

  @Test
  void libGdxIsAGpuApi() {
    twins.catches(
        """
        class Hud { void draw() { com.badlogic.gdx.Gdx.[[gl30.glFlush() ## app.exit()]]; } }
        """,
        "GL30.glFlush()");
  }

  @Test
  void aGenericFieldTypeIsAUse() {
    twins.catches(
        """
        class Hud { Optional<[[com.jme3.renderer.opengl.GL3 ## Gfx]]> gl; }
        """,
        "Field game.Hud.gl");
  }

  @Test
  void aSubtypeReceiverHidesNothing() {
    twins.catches(
        """
        class Hud { void draw(Traced gl) { gl.[[glFlush ## callCount]](); } }
        //// gfx.trace
        public abstract class Traced implements com.badlogic.gdx.graphics.GL20 {
          public void glFlush() {}
          public int callCount() { return 0; }
        }
        """,
        "Traced.glFlush()");
  }

  @Test
  void aConstantIsCompiledAway() {
    twins.passes(
        """
        class Hud { int mode() { return org.lwjgl.opengl.GL11.GL_TRIANGLES; } }
        """);
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_25)
  void onlyTheFactoryNamesAConcreteDevice() {
    twins.catches(
        """
        import dev.tenure.rhi.*;
        class Boot { RhiDevice open() { return [[new NullRhiDevice() ## RhiFactory.create()]]; } }
        """,
        "constructs dev.tenure.rhi.NullRhiDevice, a concrete device");
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_25)
  void anInstanceofNamesADevice() {
    twins.catches(
        """
        import dev.tenure.rhi.*;
        class Hud { boolean blind(RhiDevice d) { return [[d instanceof NullRhiDevice ## !d.canDraw()]]; } }
        """,
        "names dev.tenure.rhi.NullRhiDevice");
  }

  @Test
  void whatTheFactoryNestsMayNameADevice() {
    new Twins(
            EngineArchitecture.builder().role(Role.DEVICE, "game.Device").build().rhiOnlyGpuCalls(),
            "")
        .catches(
            """
            interface Device {}
            class NullDevice implements Device {}
            class DeviceFactory {
              static Device create() { return Shared.NONE; }
            [[} ## ]]
              [[ ## static]] class Shared { static final Device NONE = new NullDevice(); }
            [[ ## }]]
            """,
            "a concrete device");
  }
}
