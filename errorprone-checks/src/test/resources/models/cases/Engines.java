import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.vulkan.VK10.*;

import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.FlushablePool;
import com.badlogic.gdx.utils.Pool;
import com.badlogic.gdx.utils.SnapshotArray;
import com.jme3.math.Vector3f;
import com.jme3.util.TempVars;
import java.nio.*;
import java.util.*;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.*;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** Idioms that span several methods, as engines write them. */
class Engines {
  static final class Support {
    VkSurfaceCapabilitiesKHR capabilities;
    IntBuffer modes;
  }

  VkDevice device;
  VkExtent2D extent;
  List<Long> images;
  Support support;
  long window;

  static Support query(MemoryStack stack) {
    Support support = new Support();
    support.capabilities = VkSurfaceCapabilitiesKHR.malloc(stack);
    support.modes = stack.mallocInt(4);
    return support;
  }

  VkExtent2D choose(VkSurfaceCapabilitiesKHR capabilities) {
    if (capabilities.currentExtent().width() != -1) {
      return capabilities.currentExtent();
    }
    return VkExtent2D.malloc(stackGet()).set(800, 600);
  }

  void swapchainKeepsTheChosenExtent() {
    try (MemoryStack stack = stackPush()) {
      extent = choose(query(stack).capabilities); // BUG: BorrowEscapes
    }
  }

  void swapchainKeepsWhatItQueried() {
    try (MemoryStack stack = stackPush()) {
      support = query(stack); // BUG: BorrowEscapes
    }
  }

  void swapchainCopies(int count) {
    try (MemoryStack stack = stackPush()) {
      extent = VkExtent2D.create().set(choose(query(stack).capabilities));
      LongBuffer handles = stack.mallocLong(count);
      images = new ArrayList<>(count);
      for (int i = 0; i < handles.capacity(); i++) {
        images.add(handles.get(i));
      }
    }
  }

  PointerBuffer extensions(boolean debug) {
    PointerBuffer required = GLFWVulkan.glfwGetRequiredInstanceExtensions();
    if (!debug) {
      return required;
    }
    MemoryStack stack = stackGet();
    PointerBuffer all = stack.mallocPointer(required.capacity() + 1);
    return all.put(required).put(stack.UTF8("debug")).rewind();
  }

  VkInstance instance() {
    try (MemoryStack stack = stackPush()) {
      VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack).sType$Default();
      info.pApplicationInfo(VkApplicationInfo.calloc(stack).pEngineName(stack.UTF8Safe("e")));
      info.ppEnabledExtensionNames(extensions(true));
      PointerBuffer out = stack.mallocPointer(1);
      vkCreateInstance(info, null, out);
      return new VkInstance(out.get(0), info);
    }
  }

  void imageViewsInOneFrame() {
    try (MemoryStack stack = stackPush()) {
      LongBuffer out = stack.mallocLong(1);
      VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack);
      for (long image : images) {
        info.image(image).subresourceRange().levelCount(1);
        info.components(it -> it.r(0));
        vkCreateImageView(device, info, null, out);
        window = out.get(0);
      }
    }
  }

  void iconSetAfterItsPixelsAreGone() {
    GLFWImage.Buffer icons = GLFWImage.malloc(1);
    try (MemoryStack stack = stackPush()) {
      icons.position(0).width(1).height(1).pixels(stack.malloc(4));
    }
    glfwSetWindowIcon(window, icons); // BUG: UseAfterReclaim
  }

  void iconCopiedOutOfTheFrame() {
    GLFWImage.Buffer icons = GLFWImage.malloc(1);
    try (MemoryStack stack = stackPush()) {
      icons.put(0, GLFWImage.malloc(stack).set(1, 1, memAlloc(4)));
    }
    glfwSetWindowIcon(window, icons);
  }

  Runnable stored;

  void callbackOutlivesItsBuffer() {
    try (MemoryStack stack = stackPush()) {
      IntBuffer size = stack.mallocInt(1);
      stored = () -> size.get(0); // BUG: BorrowEscapes
    }
  }

  void callbackWithItsOwnFrame() {
    glfwSetWindowSizeCallback(
        window,
        (handle, width, height) -> {
          try (MemoryStack stack = stackPush()) {
            glfwGetFramebufferSize(handle, stack.mallocInt(1), stack.mallocInt(1));
          }
        });
  }

  int[] sizeAsValues() {
    try (MemoryStack stack = stackPush()) {
      IntBuffer size = stack.mallocInt(2);
      return new int[] {size.get(0), size.get(1)};
    }
  }

  IntBuffer[] sizeAsBuffers() {
    try (MemoryStack stack = stackPush()) {
      return new IntBuffer[] {stack.mallocInt(1), stack.mallocInt(1)}; // BUG: BorrowEscapes
    }
  }

  static Vector3f middle(Vector3f a, Vector3f b, TempVars vars) {
    return vars.vect1.set(a).addLocal(b).multLocal(0.5f);
  }

  float middleReadLate(Vector3f a, Vector3f b) {
    TempVars vars = TempVars.get();
    Vector3f middle = middle(a, b, vars);
    vars.release();
    return middle.length(); // BUG: UseAfterReclaim
  }

  boolean releaseSkipped(List<Vector3f> points) {
    TempVars vars = TempVars.get(); // BUG: AllocatorProtocol
    for (Vector3f point : points) {
      if (vars.vect1.set(point).lengthSquared() > 1) {
        return false;
      }
    }
    vars.release();
    return true;
  }

  Pool<Rectangle> rectangles;
  final Array<Rectangle> tiles = new Array<>();
  final SnapshotArray<Rectangle> shots = new SnapshotArray<>();

  void findTiles(int count, Array<Rectangle> found) {
    rectangles.freeAll(found);
    found.clear();
    for (int i = 0; i < count; i++) {
      found.add(rectangles.obtain().set(i, 0, 1, 1));
    }
  }

  void collide(Rectangle player) {
    Rectangle moved = rectangles.obtain().set(player);
    findTiles(4, tiles);
    for (Rectangle tile : tiles) {
      if (moved.overlaps(tile)) {
        player.y = tile.y + tile.height;
        break;
      }
    }
    findTiles(2, tiles);
    tiles.forEach(moved::merge);
    rectangles.free(moved);
  }

  void collideWithTilesOfTheEarlierQuery(Rectangle player) {
    findTiles(4, tiles);
    Rectangle first = tiles.first();
    findTiles(2, tiles);
    player.merge(first); // BUG: UseAfterReclaim
  }

  void freedOncePerHit(Rectangle shot) {
    for (Rectangle tile : tiles) {
      if (tile.x > 0) {
        rectangles.free(shot); // BUG: UseAfterReclaim
      }
    }
  }

  void freedAtTheFirstHit() {
    Object[] all = shots.begin();
    for (int i = 0, n = shots.size; i < n; i++) {
      Rectangle shot = (Rectangle) all[i];
      for (Rectangle tile : tiles) {
        if (shot.overlaps(tile)) {
          shots.removeValue(shot, true);
          rectangles.free(shot);
          break;
        }
      }
    }
    shots.end();
  }

  FlushablePool<Vector2> scratch;
  final Array<Vector2> batch = new Array<>();

  void frameOfABatch(Vector2 sum) {
    batch.add(scratch.obtain());
    batch.sort(Comparator.comparingDouble(Vector2::len));
    batch.forEach(sum::add);
    scratch.flush();
    batch.clear();
  }

  static final class Bullet implements Pool.Poolable {
    final Vector2 position = new Vector2();
    boolean alive;

    @Override
    public void reset() {
      alive = false;
    }
  }

  Pool<Bullet> bullets;

  void explodedWhereItWas(Bullet bullet, Vector2 blast) {
    bullets.free(bullet);
    blast.set(bullet.position); // BUG: UseAfterReclaim
  }

  void explodedFirst(Bullet bullet, Vector2 blast) {
    blast.set(bullet.position);
    bullets.free(bullet);
  }
}
