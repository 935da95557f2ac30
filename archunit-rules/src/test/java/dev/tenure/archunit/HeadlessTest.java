package dev.tenure.archunit;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

class HeadlessTest {
  private static final String SHARED =
      """
      class Client { public static void main(String[] args) { org.lwjgl.glfw.GLFW.glfwInit(); } }
      //// gfx
      public class Gfx { public static void flush() { org.lwjgl.opengl.GL11.glFlush(); } }
      """;

  private final Twins twins =
      new Twins(
          EngineArchitecture.builder().libGdx().rhi("..gfx..").build().headless("game.Server"),
          SHARED);

  @Test
  void theMessageGivesTheCallChain() {
    twins.catches(
        """
        public class Server { public static void main(String[] args) { Level.load(); } }
        class Level { static void load() { new Crate().upload(); } }
        class Crate { void upload() { [[org.lwjgl.opengl.GL11.glFlush() ## Gfx.flush()]]; } }
        """,
        "Server.main() -> Level.load() -> Crate.upload()",
        "glFlush",
        "(Game.java:3)");
  }

  @Test
  void aWindowIsOutOfBounds() {
    twins.catches(
        """
        public class Server { public static void main(String[] args) { Runnable poll = [[org.lwjgl.glfw.GLFW::glfwPollEvents ## Gfx::flush]]; } }
        """,
        "glfwPollEvents");
  }

  @Test
  void aStaticInitialiserIsReached() {
    twins.catches(
        """
        public class Server { public static void main(String[] args) { Assets.[[Art ## Text]].HERO.hashCode(); } }
        class Assets {
          static class Art { static final Object HERO = new com.badlogic.gdx.graphics.Texture("hero.png"); }
          static class Text { static final Object HERO = new com.badlogic.gdx.math.Vector2(); }
        }
        """,
        "constructs com.badlogic.gdx.graphics.Texture");
  }

  @Test
  void onlyImplementationsThatTheServerBuildsCount() {
    twins.catches(
        """
        public class Server { public static void main(String[] args) { View view = new [[Drawn ## Blind]](); view.show(); } }
        interface View { void show(); }
        class Blind implements View { public void show() {} }
        class Drawn implements View { public void show() { org.lwjgl.opengl.GL11.glFlush(); } }
        """,
        "Drawn.show()");
  }

  @Test
  void aFrameworksCallbackIsReached() {
    twins.catches(
        """
        public class Server { public static void main(String[] args) { Object screen = [[new Menu() ## null]]; } }
        class Menu extends com.badlogic.gdx.ScreenAdapter {
          public void show() { new com.badlogic.gdx.graphics.g2d.SpriteBatch(); }
        }
        """,
        "Server.main() -> Menu.show()",
        "SpriteBatch");
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_25)
  void aBackendIsTheFactorysChoice() {
    twins.catches(
        """
        import dev.tenure.rhi.*;
        public class Server { public static void main(String[] args) { RhiFactory.create(); [[new Window(); ## ]] } }
        class Window { Window() { org.lwjgl.glfw.GLFW.glfwInit(); } }
        public class Backend implements RhiBackend {
          public String name() { return "gl"; }
          public int priority() { return 1; }
          public RhiDevice open() { new Window(); return null; }
        }
        //// /META-INF/services/dev.tenure.rhi.RhiBackend
        game.Backend
        """,
        "Server.main() -> Window.<init>()");
  }

  @Test
  void whatAClientClassNestsIsPlainData() {
    twins.catches(
        """
        import com.badlogic.gdx.graphics.Texture;
        public class Server { public static void main(String[] args) { Object art = [[new Texture("a.png") ## Texture.TextureFilter.Linear]]; } }
        """,
        "Texture");
  }

  @Test
  void anInjectorMakesOnlyWhatTheServerAsksFor() {
    twins.catches(
        """
        @interface Inject {}
        class Hud { @Inject Hud() { org.lwjgl.opengl.GL11.glFlush(); } }
        class World { [[@Inject Hud hud; ## ]] }
        public class Server { public static void main(String[] args) { new World(); } }
        """,
        "Server.main() -> World.<init>() -> Hud.<init>()");
  }

  @Test
  void aLookupConstructsNothing() {
    twins.catches(
        """
        class Hud { Hud() { org.lwjgl.opengl.GL11.glFlush(); } }
        class Packet {}
        public class Server {
          public static void main(String[] args) throws Exception {
            [[Hud ## Packet]].class.getDeclaredConstructor().newInstance();
            EngineContext.get().findSubsystem(Hud.class);
          }
        }
        """,
        "Hud.<init>()");
  }
}
