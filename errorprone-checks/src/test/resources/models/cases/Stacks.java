import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.system.MemoryUtil.*;

import java.nio.*;
import java.util.*;
import org.joml.Matrix4f;
import org.lwjgl.*;
import org.lwjgl.opengl.*;
import org.lwjgl.system.*;

class Stacks {
  IntBuffer kept;
  long keptAddress;
  int width;

  FloatBuffer matrixReturned(Matrix4f matrix) {
    try (MemoryStack stack = stackPush()) {
      return matrix.get(stack.mallocFloat(16)); // BUG: BorrowEscapes
    }
  }

  void matrixUploaded(Matrix4f matrix) {
    try (MemoryStack stack = stackPush()) {
      GL20.glUniformMatrix4fv(0, false, matrix.get(stack.mallocFloat(16)));
    }
  }

  Matrix4f matrixRead() {
    try (MemoryStack stack = stackPush()) {
      return new Matrix4f().set(stack.mallocFloat(16));
    }
  }

  void staticForms(long window) {
    stackPush();
    IntBuffer size = stackMallocInt(1);
    glfwGetWindowSize(window, size, null);
    stackPop();
    width = size.get(0); // BUG: UseAfterReclaim
  }

  void staticFormsInOrder(long window) {
    stackPush();
    IntBuffer size = stackMallocInt(1);
    glfwGetWindowSize(window, size, null);
    width = size.get(0);
    stackPop();
  }

  ByteBuffer textReturned(String text) {
    try (MemoryStack stack = stackPush()) {
      return stack.UTF8(text); // BUG: BorrowEscapes
    }
  }

  String textCopied() {
    try (MemoryStack stack = stackPush()) {
      return memUTF8(stack.malloc(16));
    }
  }

  ByteBuffer heapTextReturned(String text) {
    try (MemoryStack stack = stackPush()) {
      return memUTF8(memUTF8(stack.UTF8(text)));
    }
  }

  ByteBuffer rewrapped() {
    try (MemoryStack stack = stackPush()) {
      return memByteBuffer(memAddress(stack.mallocInt(4)) + 4, 8); // BUG: BorrowEscapes
    }
  }

  ByteBuffer mappedMemoryReturned() {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer data = stack.mallocPointer(1);
      return data.getByteBuffer(0, 64);
    }
  }

  ByteBuffer mappedMemoryWrapped() {
    try (MemoryStack stack = stackPush()) {
      return memByteBuffer(stack.mallocPointer(1).get(0), 64);
    }
  }

  long pointerReadThroughAddress() {
    try (MemoryStack stack = stackPush()) {
      return memGetAddress(stack.nmalloc(8, 8));
    }
  }

  IntBuffer copiedToHeap() {
    try (MemoryStack stack = stackPush()) {
      IntBuffer copy = memAllocInt(4);
      memCopy(stack.ints(1, 2, 3, 4), copy);
      return copy;
    }
  }

  PointerBuffer heapListOfStackNames() {
    try (MemoryStack stack = stackPush()) {
      return memAllocPointer(1).put(stack.UTF8("layer")).flip(); // BUG: BorrowEscapes
    }
  }

  PointerBuffer heapListOfHeapNames() {
    try (MemoryStack stack = stackPush()) {
      return memAllocPointer(2).put(memUTF8("layer")).put(stack.mallocPointer(1)).flip();
    }
  }

  void namesFromInnerFrame(MemoryStack stack) {
    PointerBuffer names = stack.mallocPointer(1);
    try (MemoryStack inner = stack.push()) {
      names.put(0, memAddress(inner.ASCII("main")));
    }
    GL20.glShaderSource(1, names, (IntBuffer) null); // BUG: UseAfterReclaim
  }

  void namesRefilledEachFrame(MemoryStack stack, List<String> sources) {
    PointerBuffer names = stack.mallocPointer(1);
    for (String source : sources) {
      try (MemoryStack inner = stack.push()) {
        names.put(inner.ASCII(source)).flip();
        GL20.glShaderSource(1, names, (IntBuffer) null);
      }
    }
  }

  void pointerRestoredEarly() {
    MemoryStack stack = stackGet();
    int pointer = stack.getPointer();
    IntBuffer name = stack.callocInt(1);
    stack.setPointer(pointer);
    GL15.glGenBuffers(name); // BUG: UseAfterReclaim
  }

  int pointerRestored() {
    MemoryStack stack = stackGet();
    int pointer = stack.getPointer();
    try {
      IntBuffer name = stack.callocInt(1);
      GL15.glGenBuffers(name);
      return name.get(0);
    } finally {
      stack.setPointer(pointer);
    }
  }

  long encodedTextReturned(String text) {
    MemoryStack stack = stackGet();
    int pointer = stack.getPointer();
    try {
      stack.nUTF8(text, true);
      return stack.getPointerAddress(); // BUG: BorrowEscapes
    } finally {
      stack.setPointer(pointer);
    }
  }

  void pointerRestoredInLoop(List<String> lines) {
    MemoryStack stack = stackGet();
    IntBuffer older = stack.ints(0);
    int pointer = stack.getPointer();
    for (String line : lines) {
      glfwSetClipboardString(0, stack.UTF8(line));
      stack.setPointer(pointer);
      older.put(0, 1);
    }
  }

  void helperThatRestoresInLoop() {
    while (width > 0) {
      width = pointerRestored();
    }
  }

  void pointerOnlyLogged(boolean verbose) {
    IntBuffer value;
    try (MemoryStack stack = stackPush()) {
      value = stack.ints(1);
      if (verbose) {
        System.out.println(stack.getPointer());
      }
    }
    value.get(0); // BUG: UseAfterReclaim
  }

  void beyondTheDefault() {
    try (MemoryStack stack = stackPush()) {
      stack.mallocFloat(32 * 1024); // BUG: ScratchOverflow
    }
  }

  void beyondTheDefaultTogether() {
    try (MemoryStack stack = stackPush()) {
      stack.mallocLong(5000);
      stack.callocPointer(5000); // BUG: ScratchOverflow
    }
  }

  void beyondTheDefaultStatically() {
    stackPush();
    stackCallocDouble(10_000); // BUG: ScratchOverflow
    stackPop();
  }

  void withinTheDefault() {
    try (MemoryStack stack = stackPush()) {
      stack.mallocShort(16 * 1024);
      stack.malloc(16, 1024);
    }
  }

  void beyondItsOwn() {
    try (MemoryStack stack = MemoryStack.create(256).push()) {
      stack.ncalloc(4, 100, 4); // BUG: ScratchOverflow
    }
  }

  void withinItsOwn() {
    try (MemoryStack stack = MemoryStack.create(1 << 20).push()) {
      stack.mallocInt(100_000);
    }
  }

  void textInEndlessLoop(long window) {
    try (MemoryStack stack = stackPush()) {
      while (!glfwWindowShouldClose(window)) {
        glfwSetWindowTitle(window, stack.UTF8("title")); // BUG: ScratchOverflow
      }
    }
  }

  PointerBuffer namesKeptByTheList(MemoryStack stack, List<String> names) {
    PointerBuffer list = stack.mallocPointer(names.size());
    for (String name : names) {
      list.put(stack.UTF8(name));
    }
    return list.rewind();
  }

  PointerBuffer namesKeptByAStream(MemoryStack stack, List<String> names) {
    PointerBuffer list = stack.mallocPointer(names.size());
    names.stream().map(stack::UTF8).forEach(list::put);
    return list.rewind();
  }

  void alignments(MemoryStack stack) {
    stack.malloc(24, 64); // BUG: InvalidAllocatorArgument
    stack.malloc(32, 24);
    stack.calloc(24);
  }
}
