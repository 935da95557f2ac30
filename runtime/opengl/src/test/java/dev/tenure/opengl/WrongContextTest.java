package dev.tenure.opengl;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER;

import dev.tenure.rhi.BufferUsage;
import dev.tenure.rhi.RhiBuffer;
import dev.tenure.rhi.RhiFence;
import dev.tenure.rhi.TransientAllocation;
import dev.tenure.rhi.TransientBufferAllocator;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL32C;

/** A game with two contexts, whose buffers have the same names. */
class WrongContextTest {
  private static final int BUFFERS = 20;

  private HeadlessContext own;
  private HeadlessContext other;

  @BeforeEach
  void makeContexts() {
    try {
      other = HeadlessContext.create();
    } catch (IllegalStateException | LinkageError e) {
      abort("No headless OpenGL here: " + e);
    }
    fillTheGamesBuffers();
    own = HeadlessContext.create();
  }

  @AfterEach
  void releaseContexts() {
    if (own != null) {
      own.release();
      other.release();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void inAnotherContextEveryCallThrowsAndChangesNothing(boolean persistent) {
    try (var device = persistent ? OpenGlDevice.open() : OpenGlDevice.openUploading();
        var extra = new TransientBufferAllocator(device, 16, 16)) {
      RhiFence fence = device.createFence();
      TransientBufferAllocator buffers = device.transientBuffers();
      device.beginFrame();
      TransientAllocation vertices = buffers.allocateVerticesOrThrow(1, 4);
      RhiBuffer buffer = vertices.buffer();
      vertices.data().set(JAVA_INT, 0, 777);

      other.makeCurrent();
      List<ThrowingCallable> calls =
          List.of(
              buffers::flush,
              () -> buffers.allocateUniforms(16),
              device::endFrame,
              device::canDraw,
              device::createFence,
              () -> device.createBuffer(BufferUsage.VERTEX, 4),
              buffer::nativeHandle,
              buffer::close,
              fence::insert,
              fence::await,
              fence::close,
              extra::beginFrame,
              extra::close,
              buffers::close,
              device::close);
      for (ThrowingCallable call : calls) {
        assertThatIllegalStateException()
            .isThrownBy(call)
            .withMessageContaining("another is current");
      }
      assertTheGamesBuffersAreWhole();

      own.makeCurrent();
      assertThat(vertices.data().get(JAVA_INT, 0)).isEqualTo(777);
      buffers.flush();
      assertThat(firstInt((int) buffer.nativeHandle())).isEqualTo(777);
      device.endFrame();
      extra.beginFrame();
      fence.insert();
    }
  }

  @Test
  void aDeviceOpenedBeforeTheWindowSaysSo() {
    own.makeNoneCurrent();
    OpenGlDevice device = OpenGlDevice.open();
    other.makeCurrent();
    assertThatIllegalStateException()
        .isThrownBy(device::canDraw)
        .withMessageContaining("open it after the window");
    other.makeNoneCurrent();
    device.close();
    other.makeCurrent();
    assertTheGamesBuffersAreWhole();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void withNoContextTheErrorSaysSo(boolean persistent) {
    try (var device = persistent ? OpenGlDevice.open() : OpenGlDevice.openUploading()) {
      // LWJGL still has the thread's capabilities.
      own.makeNoneCurrent();
      List<ThrowingCallable> calls =
          List.of(
              device::beginFrame,
              device::createFence,
              () -> device.createBuffer(BufferUsage.VERTEX, 4));
      for (ThrowingCallable call : calls) {
        assertThatIllegalStateException().isThrownBy(call).withMessageContaining("none is current");
      }
      own.makeCurrent();
      device.beginFrame();
    }
  }

  /** The driver often gives a new context the handle of the one that it has just destroyed. */
  @Test
  void aContextThatReplacesADestroyedOneIsAnother() {
    OpenGlDevice device = OpenGlDevice.openUploading();
    // Once for the device, as if the game alone owned the context.
    own.release();
    own.release();
    own = HeadlessContext.create();
    fillTheGamesBuffers();
    assertThatIllegalStateException()
        .isThrownBy(device::beginFrame)
        .withMessageContaining("another is current");
    own.makeNoneCurrent();
    device.close();
    own.makeCurrent();
    assertTheGamesBuffersAreWhole();
  }

  private static void fillTheGamesBuffers() {
    for (int i = 0; i < BUFFERS; i++) {
      GL32C.glBindBuffer(GL_ARRAY_BUFFER, GL32C.glGenBuffers());
      GL32C.glBufferData(GL_ARRAY_BUFFER, new int[] {42}, GL32C.GL_STATIC_DRAW);
    }
  }

  private static void assertTheGamesBuffersAreWhole() {
    for (int name = 1; name <= BUFFERS; name++) {
      assertThat(firstInt(name)).isEqualTo(42);
    }
    assertThat(GL32C.glGetError()).isZero();
  }

  private static int firstInt(int buffer) {
    int[] value = new int[1];
    GL32C.glBindBuffer(GL_ARRAY_BUFFER, buffer);
    GL32C.glGetBufferSubData(GL_ARRAY_BUFFER, 0, value);
    return value[0];
  }
}
