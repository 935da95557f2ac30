import static org.lwjgl.opengl.GL30.*;
import static org.lwjgl.system.MemoryUtil.*;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.Pool;
import java.awt.EventQueue;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Resources that pass through records, elements, tasks and libraries. */
class Handovers {
  record Section(ByteBuffer blocks, ByteBuffer light) {
    void free() { // BUG: ResourceLeak
      memFree(blocks);
    }
  }

  record Slice(ByteBuffer blocks, ByteBuffer light) {
    void free() {
      memFree(blocks);
    }
  }

  record Pair(ByteBuffer left, ByteBuffer right) {}

  static class Column {
    private final Section section = new Section(memAlloc(64), memAlloc(32));
    private final Slice slice = new Slice(memAlloc(64), memAlloc(32));
    private final Pair pair = new Pair(memAlloc(8), memAlloc(8));

    void destroy() {
      section.free();
      slice.free();
      memFree(slice.light());
      memFree(pair.left());
      memFree(pair.right());
    }
  }

  static class Weather {
    private Texture overlay;

    void change(boolean clear) {
      if (clear) {
        overlay = null; // BUG: ResourceLeak
      } else {
        dispose();
        overlay = new Texture("rain.png");
      }
    }

    void dispose() {
      if (overlay != null) {
        overlay.dispose();
      }
    }
  }

  static class Splat {
    private final FloatBuffer quad = memCallocFloat(12);
    int age;

    void draw() {
      glBufferSubData(GL_ARRAY_BUFFER, 0, quad);
    }

    void delete() {
      memFree(quad);
    }
  }

  static class Splats {
    private final List<Splat> kept = new ArrayList<>();
    private final List<Splat> removed = new ArrayList<>();

    void add() {
      kept.add(new Splat());
      removed.add(new Splat());
    }

    void destroy() {
      kept.forEach(Splat::delete);
      removed.forEach(Splat::delete);
    }

    void age() {
      for (Splat splat : kept) {
        if (++splat.age > 600) {
          splat.delete(); // BUG: PossibleUseAfterReclaim
        }
      }
    }

    void ageAndRemove() {
      for (int i = removed.size() - 1; i >= 0; i--) {
        if (++removed.get(i).age > 600) {
          removed.remove(i).delete();
        }
      }
    }

    void draw() {
      kept.forEach(Splat::draw);
      removed.forEach(Splat::draw);
    }
  }

  /** Whoever asks a supplier for the texture may be the one to dispose of it. */
  static class Backdrop implements Supplier<Texture>, Disposable {
    private final Texture sky = new Texture("sky.png");
    private final Texture given = new Texture("hills.png");

    @Override
    public Texture get() {
      return given;
    }

    @Override
    public void dispose() {
      sky.dispose();
    }
  }

  static class Editor {
    private final ByteBuffer clipboard = memAlloc(1024);

    public static void main(String[] args) {
      EventQueue.invokeLater(() -> new Editor().clipboard.clear());
    }
  }

  static class Sparks extends Pool<StringBuilder> {
    private final Array<StringBuilder> lent = new Array<>();

    void freeEmpty() {
      for (int i = lent.size - 1; i >= 0; i--) {
        if (lent.get(i).length() == 0) {
          free(lent.get(i));
        }
      }
    }

    @Override
    protected StringBuilder newObject() {
      return new StringBuilder();
    }

    @Override
    protected void reset(StringBuilder spark) {
      lent.removeValue(spark, true);
    }
  }

  float measure(String line) {
    BitmapFont font = new BitmapFont(); // BUG: ResourceLeak
    return new GlyphLayout(font, line).width;
  }

  void oneFindingForBothBranches(boolean wide) {
    ByteBuffer row;
    if (wide) {
      row = memAlloc(128); // BUG: ResourceLeak
    } else {
      row = memAlloc(64);
    }
    row.put(0, (byte) 1);
  }
}
