import static org.lwjgl.opengl.GL30.*;
import static org.lwjgl.system.MemoryUtil.*;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Pool;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Resources that never leave their method, or leave it in some way that hands them on. */
class Locals {
  Texture keepsThePixmap() {
    Pixmap dot = new Pixmap(1, 1, Pixmap.Format.Alpha); // BUG: ResourceLeak
    return new Texture(dot);
  }

  void leavesByAThrow(int size) {
    ByteBuffer data = memAlloc(size); // BUG: ResourceLeak
    if (data.get(0) != 1) {
      throw new IllegalStateException();
    }
    memFree(data);
  }

  void endsTheProcess(int size) {
    ByteBuffer data = memAlloc(size);
    if (data.get(0) != 1) {
      throw new AssertionError();
    }
    memFree(data);
  }

  void leavesByACatch(Runnable risky) {
    ByteBuffer data = memAlloc(4);
    try {
      risky.run();
    } catch (RuntimeException e) {
      return;
    }
    memFree(data);
  }

  void freesOnlyTheLast(int count) {
    ByteBuffer data = null;
    for (int i = 0; i < count; i++) {
      data = memAlloc(4); // BUG: ResourceLeak
    }
    memFree(data);
  }

  void skipsByContinue(int[] sizes) {
    for (int size : sizes) {
      ByteBuffer data = memAlloc(size); // BUG: ResourceLeak
      if (data.get(0) == 0) {
        continue;
      }
      memFree(data);
    }
  }

  void testsTheSameFlagTwice(ByteBuffer given, boolean copies) {
    ByteBuffer data = copies ? memAlloc(4) : given;
    data.put(0, (byte) 1);
    if (copies) {
      memFree(data);
    }
  }

  void testsTheSameQueryTwice(List<String> names) {
    ByteBuffer data = null;
    if (names.size() > 2) {
      data = memAlloc(4);
    }
    if (names.size() > 2) {
      memFree(data);
    }
  }

  void comparesWithWhatItWasGiven(Pixmap given) {
    Pixmap scaled = given.getWidth() > 64 ? new Pixmap(64, 64, given.getFormat()) : given;
    scaled.fill();
    if (scaled != given) {
      scaled.dispose();
    }
  }

  Pixmap replacesByAScaledCopy() {
    Pixmap image = new Pixmap(128, 128, Pixmap.Format.Alpha); // BUG: ResourceLeak
    Pixmap scaled = new Pixmap(64, 64, Pixmap.Format.Alpha);
    scaled.drawPixmap(image, 0, 0);
    image = scaled;
    return image;
  }

  void fillsAndEmptiesAList(int count) {
    List<ByteBuffer> parts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      parts.add(memAlloc(4));
    }
    parts.forEach(part -> memFree(part));
  }

  void drainsAListTwice() {
    List<ByteBuffer> parts = new ArrayList<>();
    parts.add(memAlloc(4));
    while (!parts.isEmpty()) {
      memFree(parts.remove(0));
    }
    parts.add(memAlloc(4));
    while (!parts.isEmpty()) {
      memFree(parts.remove(0));
    }
  }

  long growsInPlace(long block, long size) {
    long grown = nmemRealloc(block, size);
    if (grown == block) {
      return block;
    }
    return grown;
  }

  private static long roundUp(long address) {
    return (address + 15) & -16;
  }

  long alignsItsBlock(long size) {
    return roundUp(nmemAlloc(size + 16) + 4);
  }

  int dropsTheList(int count) {
    List<ByteBuffer> parts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      parts.add(memAlloc(4)); // BUG: ResourceLeak
    }
    return parts.size();
  }

  void fillsAndEmptiesAnArray() {
    Pixmap[] faces = new Pixmap[6];
    for (int i = 0; i < 6; i++) {
      faces[i] = new Pixmap(1, 1, Pixmap.Format.Alpha);
    }
    for (int i = 0; i < faces.length; i++) {
      faces[i].dispose();
    }
  }

  void freesInATask(Executor executor) {
    ByteBuffer data = memAlloc(4);
    executor.execute(() -> memFree(data));
  }

  void handsToACallback(Consumer<ByteBuffer> sink) {
    sink.accept(memAlloc(4));
  }

  Texture mapsAnOptional(Optional<String> file) {
    return file.map(name -> new Texture(name)).orElse(null);
  }

  void freesByAddress() {
    long address = nmemAlloc(16);
    if (address == NULL) {
      return;
    }
    memFree(memByteBuffer(address, 16));
  }

  void readsNamesFromABuffer(IntBuffer names) {
    IntBuffer made = memAllocInt(2);
    glGenBuffers(made);
    glDeleteBuffers(made);
    memFree(made);
  }

  int keepsAFramebuffer(int texture) {
    int target = glGenFramebuffers(); // BUG: ResourceLeak
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER);
  }

  float keepsAPooledVector(Pool<Vector2> pool, float x) {
    Vector2 way = pool.obtain().set(x, 1); // BUG: ResourceLeak
    if (way.isZero()) {
      return 0;
    }
    float length = way.len();
    pool.free(way);
    return length;
  }

  private static void upload(ByteBuffer data, boolean frees) {
    glBufferData(GL_ARRAY_BUFFER, data, GL_STATIC_DRAW);
    if (frees) {
      memFree(data);
    }
  }

  void asksTheCalleeToFree() {
    upload(memAlloc(4), true);
  }

  void asksTheCalleeNotToFree() {
    upload(memAlloc(4), false); // BUG: ResourceLeak
  }

  public static void main(String[] args) {
    memAlloc(4).put(0, (byte) 1);
  }
}
