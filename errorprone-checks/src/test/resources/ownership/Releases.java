import static org.lwjgl.opengl.GL30.*;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.*;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtent2D;

/** Uses after a release, second releases, and releases by the wrong call. */
class Releases {
  int readsTheOldBlock() {
    IntBuffer small = memAllocInt(1);
    IntBuffer large = memRealloc(small, 9999);
    int first = small.get(0); // BUG: UseAfterReclaim
    memFree(large);
    return first;
  }

  int readsOnlyTheJavaObject(IntBuffer numbers) {
    memFree(numbers);
    return numbers.remaining();
  }

  float readsThroughAView(ByteBuffer bytes) {
    FloatBuffer floats = bytes.asFloatBuffer();
    memFree(bytes);
    return floats.get(0); // BUG: UseAfterReclaim
  }

  int readsAStruct() {
    VkExtent2D size = VkExtent2D.calloc();
    size.free();
    return size.width(); // BUG: UseAfterReclaim
  }

  void freesTwice(ByteBuffer data, boolean failed) {
    if (failed) {
      memFree(data);
    }
    memFree(data); // BUG: UseAfterReclaim
  }

  void freesInEveryTurn(ByteBuffer data, int count) {
    for (int i = 0; i < count; i++) {
      memFree(data); // BUG: UseAfterReclaim
    }
  }

  void freesInTheLastTurn(ByteBuffer data, int count) {
    for (int i = 0; i < count; i++) {
      data.put(i, (byte) 0);
      if (i == count - 1) {
        memFree(data);
      }
    }
  }

  void drawsARegion(Batch batch, Texture sheet) {
    TextureRegion corner = new TextureRegion(sheet);
    sheet.dispose();
    batch.draw(corner, 0, 0); // BUG: UseAfterReclaim
  }

  int asksForTheSize(Pixmap image) {
    image.dispose();
    return image.isDisposed() ? image.getWidth() : 0;
  }

  void bindsADeletedName(int texture) {
    glDeleteTextures(texture);
    glBindTexture(GL_TEXTURE_2D, texture); // BUG: UseAfterReclaim
  }

  private static void send(ByteBuffer data, boolean last) {
    if (last) {
      memFree(data);
    }
  }

  void writesAfterTheLastSend(ByteBuffer data) {
    send(data, false);
    data.put(0, (byte) 0);
    send(data, true);
    data.put(0, (byte) 0); // BUG: UseAfterReclaim
  }

  private static void dropIfLarge(ByteBuffer data) {
    if (data.capacity() > 4096) {
      memFree(data);
    }
  }

  void writesAfterAPossibleFree(ByteBuffer data) {
    dropIfLarge(data);
    data.put(0, (byte) 0); // BUG: PossibleUseAfterReclaim
  }

  abstract static class Upload {
    protected final ByteBuffer data = memAlloc(4);

    abstract void finished();
  }

  static class OneShot extends Upload {
    @Override
    void finished() {
      memFree(data);
    }

    byte run() {
      finished();
      return data.get(0); // BUG: UseAfterReclaim
    }
  }

  static class Sheets {
    private final Map<String, Pixmap> byName = new HashMap<>();

    void evict(String name) {
      byName.get(name).dispose(); // BUG: PossibleUseAfterReclaim
    }

    void dispose() {
      byName.values().forEach(Pixmap::dispose);
    }
  }

  static class Places {
    private final ByteBuffer[] live = new ByteBuffer[8];

    void fill(int place) {
      live[place] = memAlloc(4);
      live[place].put(0, (byte) 1);
    }

    void empty(int place) {
      memFree(live[place]);
    }
  }

  void freesAStackStruct() {
    try (MemoryStack stack = stackPush()) {
      VkExtent2D.calloc(stack).free(); // BUG: WrongDeallocator
    }
  }

  void freesCollectedPointers() {
    PointerBuffer table = PointerBuffer.allocateDirect(2);
    table.free(); // BUG: WrongDeallocator
  }

  void freesAViewOfCollectedMemory() {
    memFree(ByteBuffer.allocateDirect(4).asFloatBuffer()); // BUG: WrongDeallocator
  }

  void freesThroughACall() {
    send(BufferUtils.createByteBuffer(4), true); // BUG: WrongDeallocator
  }

  void freesAlignedMemory() {
    memFree(memAlignedAlloc(16, 16)); // BUG: WrongDeallocator
  }

  void freesOnlyWhatItMay(int size) {
    try (MemoryStack stack = stackPush()) {
      boolean large = size > 1024;
      ByteBuffer data = large ? memAlloc(size) : stack.malloc(size);
      if (large) {
        memFree(data);
      }
    }
  }

  static class Layout {
    private final int name = glGenVertexArrays();

    void delete() {
      glDeleteBuffers(name); // BUG: WrongDeallocator
    }
  }
}
