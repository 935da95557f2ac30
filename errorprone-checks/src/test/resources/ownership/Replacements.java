import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ObjectMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** New resources that take the place of old ones. */
class Replacements {
  static class Portraits implements Disposable {
    private final Map<String, Texture> byName = new HashMap<>();

    void add(String name) {
      byName.put(name, new Texture(name));
    }

    void reload(String name) {
      byName.put(name, new Texture(name)); // BUG: ResourceLeak
    }

    void reloadIfMissing(String name) {
      if (!byName.containsKey(name)) {
        byName.put(name, new Texture(name));
      }
    }

    void refresh(String name) {
      if (byName.get(name) == null) {
        byName.put(name, new Texture(name));
      }
    }

    @Override
    public void dispose() {
      byName.values().forEach(Texture::dispose);
    }
  }

  static class Icons implements Disposable {
    private final ObjectMap<String, Texture> byName = new ObjectMap<>();

    void reload(String name) {
      Texture old = byName.put(name, new Texture(name));
      if (old != null) {
        old.dispose();
      }
    }

    @Override
    public void dispose() {
      byName.values().forEach(Texture::dispose);
    }
  }

  static class PingPong implements Disposable {
    private final FrameBuffer[] targets = new FrameBuffer[2];

    void resize(int width, int height) {
      for (int i = 0; i < 2; i++) {
        targets[i] = new FrameBuffer(Pixmap.Format.RGB888, width, height, false); // BUG: ResourceLeak
      }
    }

    @Override
    public void dispose() {
      for (FrameBuffer target : targets) {
        target.dispose();
      }
    }
  }

  static class TidyPingPong implements Disposable {
    private final FrameBuffer[] targets = new FrameBuffer[2];

    void resize(int width, int height) {
      dispose();
      for (int i = 0; i < 2; i++) {
        targets[i] = new FrameBuffer(Pixmap.Format.RGB888, width, height, false);
      }
    }

    @Override
    public void dispose() {
      for (FrameBuffer target : targets) {
        if (target != null) {
          target.dispose();
        }
      }
    }
  }

  /** The name says that it runs once, but the test says that it does not. */
  static class Backdrop implements Disposable {
    private Texture picture;

    void load(String file) {
      if (picture != null) {
        System.out.println("replacing " + picture.getWidth());
      }
      picture = new Texture(file); // BUG: ResourceLeak
    }

    @Override
    public void dispose() {
      picture.dispose();
    }
  }

  static class Swapped implements Disposable {
    private Texture front = new Texture("a.png");
    private Texture back = new Texture("b.png");

    void swap() {
      Texture shown = front;
      front = back;
      back = shown;
    }

    @Override
    public void dispose() { // BUG: ResourceLeak
      front.dispose();
    }
  }

  static class Album implements Disposable {
    private final List<Texture> photos = new ArrayList<>();

    void open(String first) {
      photos.clear(); // BUG: ResourceLeak
      photos.add(new Texture(first));
    }

    void dropCover() {
      photos.get(0).dispose(); // BUG: PossibleUseAfterReclaim
    }

    @Override
    public void dispose() {
      photos.forEach(Texture::dispose);
    }
  }
}
