package dev.tenure.archunit;

import static dev.tenure.archunit.Twins.violations;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What is expected here was read in the engines' published sources. */
class RealEnginesTest {
  /** The first word of each violation that is a qualified name. */
  private static List<String> subjects(List<String> violations) {
    return violations.stream()
        .map(line -> line.replaceAll("^[\\w ]*?(\\w+\\.[\\w.$]+).*", "$1"))
        .toList();
  }

  @Nested
  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  class LibGdx {
    private final EngineArchitecture engine = RealEngine.LIBGDX.architecture();
    private final JavaClasses jars = RealEngine.LIBGDX.importJars();

    @Test
    void theStaticsOfGdxAndTheirCopiesHoldSubsystems() {
      assertThat(subjects(violations(engine.contextAccess(), jars)))
          .map(name -> name.replace("com.badlogic.gdx.", ""))
          .containsExactlyInAnyOrder(
              "Gdx.app",
              "Gdx.audio",
              "Gdx.files",
              "Gdx.graphics",
              "Gdx.input",
              "Gdx.net",
              "graphics.Cubemap.managedCubemaps",
              "graphics.Mesh.meshes",
              "graphics.Texture.managedTextures",
              "graphics.Texture3D.managedTexture3Ds",
              "graphics.TextureArray.managedTextureArrays",
              "graphics.glutils.GLFrameBuffer.buffers",
              "graphics.glutils.ShaderProgram.shaders",
              "scenes.scene2d.ui.Cell.files",
              "scenes.scene2d.ui.TooltipManager.files",
              "utils.Timer.thread");
    }

    @Test
    void sceneAndUtilityCodeCallsOpenGl() {
      assertThat(violations(engine.rhiOnlyGpuCalls(), jars))
          .anyMatch(line -> line.matches(".*ScreenUtils.clear.*GL20.glClear\\(.*java:72\\).*"))
          .anyMatch(line -> line.matches(".*ScissorStack.pushScissors.*glEnable.*java:51\\).*"))
          .noneMatch(line -> line.contains("SpriteBatch") || line.contains("Lwjgl3"));
    }

    @Test
    void theBackendWiresInEverySubsystemButTheOneThatUsersConstruct() {
      assertThat(subjects(violations(engine.wiring(), jars)))
          .containsExactly("com.badlogic.gdx.input.RemoteInput");
    }

    @Test
    void widgetsMakeStringsButTheStageAndTheBatchMakeNoGarbage() {
      assertThat(subjects(violations(engine.noGarbageInFrames(), jars)))
          .map(name -> name.replace("com.badlogic.gdx.", ""))
          .contains("scenes.scene2d.ui.List.toString", "scenes.scene2d.ui.SelectBox.toString")
          // It wraps its lines only when the text has changed.
          .doesNotContain("scenes.scene2d.ui.TextArea.calculateOffsets")
          .noneMatch(
              name -> name.matches(".*\\.(Stage|Group|Actor|SpriteBatch|ShaderProgram)\\..*"))
          .noneMatch(name -> name.matches("utils\\.(Array|Pool|ObjectMap)\\..*"));
    }

    @Test
    void theDesktopBackendIsNotHeadlessButTheJsonReaderIs() {
      EngineArchitecture bare = EngineArchitecture.builder().build();
      assertThat(
              violations(bare.headless("com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application"), jars))
          .anyMatch(line -> line.contains("initializeGlfw() calls org.lwjgl.glfw.GLFW.glfwInit()"));
      bare.headless("com.badlogic.gdx.utils.JsonReader").check(jars);
    }

    @Test
    void theRestHolds() {
      engine.platformIsolation().check(jars);
      engine.moduleIsolation().check(jars);
      engine.phaseOrder().check(jars);
      engine.headlessFallback().check(jars);
    }
  }

  @Nested
  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  class JMonkeyEngine {
    private final EngineArchitecture engine = RealEngine.JMONKEYENGINE.architecture();
    private final JavaClasses jars = RealEngine.JMONKEYENGINE.importJars();

    @Test
    void twoStaticsHoldSubsystemsAndOneOfThemIsNeverRegistered() {
      assertThat(subjects(violations(engine.contextAccess(), jars)))
          .containsExactlyInAnyOrder(
              "com.jme3.audio.AudioContext.audioRenderer",
              "jme3tools.shadercheck.ShaderCheck.assetManager",
              "com.jme3.system.JmeSystemDelegate.newAssetManager");
    }

    @Test
    void theSceneUpdateMakesABoxForEachEmptyNodeAndNothingForItsTemporaries() {
      JavaClasses game =
          Fixture.compile(
                  """
                  import com.jme3.scene.*;
                  class Scene {
                    final Node root = new Node();
                    final Geometry ship = new Geometry();

                    @dev.tenure.lifetime.NoGarbage
                    void frame() {
                      ship.move(1, 0, 0).rotate(0, 1, 0);
                      root.updateLogicalState(1);
                      root.updateGeometricState();
                    }
                  }
                  """)
              .classes();
      assertThat(violations(EngineArchitecture.builder().build().noGarbageInFrames(), game))
          .singleElement()
          .asString()
          .contains("Node.updateWorldBound() allocates a new com.jme3.bounding.BoundingBox");
    }

    @Test
    void aMaterialBoxesEachFloatButCachesSmallIntsAndChoresAreSilent() {
      assertThat(subjects(violations(engine.noGarbageInFrames(), jars)))
          .map(name -> name.replaceAll("^[a-z0-9.]+", ""))
          .contains("Material.setFloat")
          .doesNotContain("Material.setParam", "InstancedNode.lookUpByGeometry")
          .doesNotContain("Material.setInt")
          .doesNotContain("Mesh.prepareForAnim", "TextureUtil.uploadTexture")
          .doesNotContain("ALAudioRenderer.updateAudioStream");
    }

    @Test
    void oneClassCallsOpenGlOutsideTheRenderer() {
      assertThat(subjects(violations(engine.rhiOnlyGpuCalls(), jars)))
          .containsOnly("com.jme3.texture.TextureImage.bindImage");
    }

    @Test
    void theDefaultAppStatesAreWiredInAndTheOptionalOnesAreNot() {
      assertThat(subjects(violations(engine.wiring(), jars)))
          .contains("com.jme3.app.state.ScreenshotAppState", "com.jme3.app.ChaseCameraAppState")
          .doesNotContain(
              "com.jme3.app.StatsAppState",
              "com.jme3.app.FlyCamAppState",
              "com.jme3.app.state.AppStateManager",
              "com.jme3.asset.DesktopAssetManager");
    }

    @Test
    void onlyTheNullContextMakesARendererThatNeedsNoGpu() {
      withFactory("com.jme3.system.NullContext").headlessFallback().check(jars);
      assertThat(
              violations(
                  withFactory("com.jme3.system.lwjgl.LwjglContext").headlessFallback(), jars))
          .singleElement()
          .asString()
          .contains("GLRenderer calls", "NullRenderer is out of its reach");
    }

    private static EngineArchitecture withFactory(String factory) {
      return EngineArchitecture.builder()
          .role(Role.DEVICE, "com.jme3.renderer.Renderer")
          .role(Role.DEVICE_FACTORY, factory)
          .build();
    }

    @Test
    void theRestHolds() {
      engine.phaseOrder().check(jars);
      engine.platformIsolation().check(jars);
      engine.moduleIsolation().check(jars);
      engine.headlessFallback().check(jars);
    }
  }
}
