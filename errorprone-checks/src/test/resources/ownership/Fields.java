import static org.lwjgl.opengl.GL30.*;
import static org.lwjgl.system.MemoryUtil.*;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL30;

/** Classes that own what is in their fields. */
class Fields {
  static class Badge implements Disposable {
    private final Sprite face = new Sprite(new Texture("badge.png"));

    @Override
    public void dispose() {} // BUG: ResourceLeak
  }

  static class Menu extends ScreenAdapter {
    private final Stage stage = new Stage(); // BUG: ResourceLeak
  }

  static class Base implements Disposable {
    private final SpriteBatch batch = new SpriteBatch();

    @Override
    public void dispose() {
      batch.dispose();
    }
  }

  static class Derived extends Base {
    private final Texture extra = new Texture("extra.png");

    @Override
    public void dispose() { // BUG: ResourceLeak
      extra.dispose();
    }
  }

  static class Hud extends Stage {
    private final Texture icons = new Texture("icons.png");

    @Override
    public void dispose() { // BUG: ResourceLeak
      icons.dispose();
    }
  }

  abstract static class Template {
    final void destroy() {
      releaseAll();
    }

    protected abstract void releaseAll();
  }

  static class Filled extends Template {
    private final int name = glGenBuffers();

    @Override
    protected void releaseAll() {
      glDeleteBuffers(name);
    }
  }

  static class Sampler {
    private final int depth = glGenTextures();

    void destroy() { // BUG: ResourceLeak
      if (GL.getCapabilities().OpenGL30) {
        glDeleteTextures(depth);
      }
    }
  }

  static class OddlyNamed {
    private final int layout = glGenVertexArrays();
    private final int points = glGenBuffers();

    void scrap() { // BUG: ResourceLeak
      glDeleteVertexArrays(layout);
    }
  }

  static class ByHelper {
    private final Texture first = new Texture("a.png");
    private final Texture second = new Texture("b.png");

    private static void disposeAll(Disposable... all) {
      for (Disposable each : all) {
        each.dispose();
      }
    }

    void dispose() {
      disposeAll(first, second);
    }
  }

  static class ByStream {
    private final int[] targets = new int[3];

    ByStream() {
      glGenTextures(targets);
    }

    void cleanUp() {
      Arrays.stream(targets).forEach(GL30::glDeleteTextures);
    }
  }

  static class Later {
    private final Texture picture = new Texture("a.png");

    void dispose() {
      Gdx.app.postRunnable(() -> picture.dispose());
    }
  }

  static class Exposed {
    final Texture picture = new Texture("a.png");

    static void finish(Exposed exposed) {
      exposed.picture.dispose();
    }
  }

  static class HandsOver {
    private Pixmap loaded;

    void load() {
      loaded = new Pixmap(1, 1, Pixmap.Format.Alpha);
    }

    Pixmap take() {
      Pixmap result = loaded;
      loaded = null;
      return result;
    }
  }

  static class Game extends ApplicationAdapter {
    private FrameBuffer screen;

    @Override
    public void resize(int width, int height) {
      screen = new FrameBuffer(Pixmap.Format.RGB565, width, height, false); // BUG: ResourceLeak
    }

    @Override
    public void dispose() {
      screen.dispose();
    }
  }

  static class Lazy {
    private ByteBuffer scratch;
    private boolean ready;

    void update() {
      if (!ready) {
        scratch = memAlloc(4);
        ready = true;
      }
    }

    void free() {
      memFree(scratch);
    }
  }

  static class Grows {
    private ByteBuffer data = memAlloc(4);

    void grow(int size) {
      ByteBuffer larger = memAlloc(size);
      memCopy(data, larger);
      data = larger; // BUG: ResourceLeak
    }

    void free() {
      memFree(data);
    }
  }

  static class Cache {
    private final Map<String, Texture> byName = new HashMap<>();
    private final Array<Pixmap> history = new Array<>();

    Texture get(String name) {
      return byName.computeIfAbsent(name, key -> new Texture(key));
    }

    void evict(String name) {
      byName.remove(name); // BUG: ResourceLeak
    }

    Texture detach(String name) {
      return byName.remove(name);
    }

    void remember() {
      history.add(new Pixmap(1, 1, Pixmap.Format.Alpha));
      if (history.size > 8) {
        history.removeIndex(0); // BUG: ResourceLeak
      }
    }

    void undo() {
      history.pop().dispose();
    }

    void dispose() {
      byName.values().forEach(Texture::dispose);
      history.forEach(Pixmap::dispose);
    }
  }

  /** What a callee renews in a loop is not lost by the loop. */
  static class Swapchain {
    private int target = glGenFramebuffers();

    private void recreate(boolean resized) {
      if (resized && target != -1) {
        glDeleteFramebuffers(target);
        target = glGenFramebuffers();
      }
    }

    void play(boolean[] events) {
      for (boolean resized : events) {
        recreate(resized);
      }
    }

    void destroy() {
      glDeleteFramebuffers(target);
    }
  }

  /** The end of the window is the end of all that was made in its context. */
  static class Shell {
    private final int quad = glGenBuffers();

    void close() {
      GLFW.glfwTerminate();
    }
  }

  static class Singleton {
    static final Singleton INSTANCE = new Singleton();

    private final Texture white = new Texture("white.png");
  }

  static class Showcase {
    static class Part {
      final int buffer = glGenBuffers();
    }

    private final Part[] parts = new Part[8];

    Showcase(int count) {
      for (int i = 0; i < count; i++) {
        parts[i] = new Part();
      }
    }

    public static void main(String[] arguments) {
      new Showcase(arguments.length);
    }
  }
}
