import static org.lwjgl.opengl.GL30.*;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.*;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.lwjgl.system.MemoryStack;

/** Releases that depend on a flag, a result, an override or another field. */
class Conditions {
  static class Pixels {
    final ByteBuffer data;
    final boolean ownsData;

    Pixels(ByteBuffer data, boolean ownsData) {
      this.data = data;
      this.ownsData = ownsData;
    }

    static Pixels borrowing(ByteBuffer data) {
      return new Pixels(data, false);
    }

    static Pixels owning(ByteBuffer data) {
      return new Pixels(data, true);
    }

    void free() {
      if (ownsData) {
        memFree(data);
      }
    }
  }

  static int flagIsOff(MemoryStack stack) {
    ByteBuffer data = stack.calloc(4);
    Pixels.borrowing(data).free();
    return data.get(0);
  }

  static int flagIsOn() {
    ByteBuffer data = memCalloc(4);
    Pixels.owning(data).free();
    return data.get(0); // BUG: UseAfterReclaim
  }

  static void flagIsUnknown(boolean owned) {
    try (MemoryStack stack = stackPush()) {
      new Pixels(stack.calloc(4), owned).free();
    }
  }

  static class Mailbox {
    private final Deque<ByteBuffer> letters = new ArrayDeque<>();

    boolean post(ByteBuffer letter) {
      if (letters.size() > 9) {
        memFree(letter);
        return false;
      }
      letters.add(letter);
      return true;
    }

    void freesWhatWasRefused() {
      ByteBuffer letter = memAlloc(8);
      if (!post(letter)) {
        memFree(letter); // BUG: UseAfterReclaim
      }
    }

    void fillsWhatWasAccepted() {
      ByteBuffer letter = memAlloc(8);
      if (post(letter)) {
        letter.put(0, (byte) 1);
      }
    }

    void ignoresTheAnswer() {
      post(memAlloc(8));
    }
  }

  static class Growing {
    private ByteBuffer bytes = memAlloc(16);
    private FloatBuffer floats = bytes.asFloatBuffer();

    Growing(int room) {
      reserve(room);
      floats.put(0, 1);
    }

    private void reserve(int room) {
      if (bytes.capacity() < room) {
        bytes = memRealloc(bytes, room);
        floats = bytes.asFloatBuffer();
      }
    }

    void readsTheFieldTooEarly(int at) {
      ByteBuffer target = bytes;
      reserve(at + 1);
      target.put(at, (byte) 1); // BUG: PossibleUseAfterReclaim
    }

    ByteBuffer reserved(int room) {
      reserve(room);
      return bytes;
    }

    void takesWhatItIsGiven(int at) {
      reserved(at + 1).put(at, (byte) 1);
    }

    void readsTheFieldAfterwards(int at) {
      reserve(at + 1);
      bytes.put(at, (byte) 1);
    }

    void free() {
      memFree(bytes);
    }
  }

  static class Log {
    ByteBuffer page = memAlloc(64);

    void finishing() {}

    void turning() {}

    void finish() {
      finishing();
      page.putInt(0); // BUG: PossibleUseAfterReclaim
    }

    void turn() {
      turning();
      page.putInt(0);
    }
  }

  static class ShortLog extends Log {
    @Override
    void finishing() {
      memFree(page);
    }

    @Override
    void turning() {
      memFree(page);
      page = memAlloc(64);
    }
  }

  static class UndoneInReverse {
    private final Deque<Runnable> undo = new ArrayDeque<>();
    private final int texture;

    UndoneInReverse() {
      texture = glGenTextures();
      undo.push(() -> glDeleteTextures(this.texture));
    }

    void shutdown() {
      undo.forEach(Runnable::run);
    }
  }

  static class UploadedOnFirstUse {
    private final ByteBuffer image = memAlloc(64);
    private int texture;

    void bind() {
      if (texture == 0) {
        texture = glGenTextures();
      }
    }

    void destroy() { // BUG: ResourceLeak
      if (texture != 0) {
        glDeleteTextures(texture);
        memFree(image);
      }
    }
  }

  static class UploadedAtOnce {
    private final ByteBuffer image = memAlloc(64);
    private int texture = glGenTextures();

    void destroy() {
      if (texture != 0) {
        glDeleteTextures(texture);
        memFree(image);
        texture = 0;
      }
    }
  }

  static class Layers {
    record Layer(int texture) {
      void delete() {
        glDeleteTextures(texture);
      }
    }

    private final List<Layer> layers = new ArrayList<>();

    void add() {
      layers.add(new Layer(glGenTextures()));
    }

    void bind(int i) {
      glBindTexture(GL_TEXTURE_2D, layers.get(i).texture());
    }

    void windDown() {
      layers.forEach(Layer::delete);
    }
  }

  static class Uploads {
    private final List<ByteBuffer> waiting = new ArrayList<>();

    void add() {
      waiting.add(memCalloc(8));
    }

    void flush() {
      for (ByteBuffer each : waiting) {
        glBufferSubData(GL_ARRAY_BUFFER, 0, each);
        memFree(each); // BUG: PossibleUseAfterReclaim
      }
    }
  }
}
