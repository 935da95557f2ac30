package dev.tenure.opengl;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.tenure.opengl.Canvas.Quad;
import dev.tenure.rhi.BufferUsage;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.RhiFactory;
import dev.tenure.rhi.TransientAllocation;
import dev.tenure.rhi.TransientBufferAllocator;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.Version;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL32C;

/** Needs a driver, such as Mesa. CI fails if these tests were skipped. */
class OpenGlDeviceTest {
  private static final int FRAMES = 10;

  @BeforeEach
  void skipWithoutADriver() {
    try {
      HeadlessContext.create().release();
    } catch (IllegalStateException | LinkageError e) {
      abort("No headless OpenGL here: " + e);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void everyFrameDrawsItsOwnGeometry(boolean persistent) {
    try (OpenGlDevice device = open(persistent)) {
      TransientBufferAllocator buffers = device.transientBuffers();
      Canvas canvas = new Canvas(2 * FRAMES);
      for (int frame = 0; frame < FRAMES; frame++) {
        device.beginFrame();
        buffers.allocateVertices(frame % 2, 5);
        Quad first = Canvas.allocate(buffers, 2);
        Quad second = Canvas.allocate(buffers, 4);
        canvas.fill(second, 2 * frame, colour(2 * frame));
        buffers.flush();
        canvas.draw(second);
        // Filled only after a flush has passed over it.
        canvas.fill(first, 2 * frame + 1, colour(2 * frame + 1));
        buffers.flush();
        canvas.draw(first);
        device.endFrame();
      }
      // Read once, since a read would wait for the GPU and do the fences' work for them.
      assertThat(canvas.pixels())
          .containsExactly(IntStream.range(0, 2 * FRAMES).map(OpenGlDeviceTest::colour).toArray());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aGamesOwnContextIsUsedAndLeftAsItWas(boolean persistent) {
    HeadlessContext game = HeadlessContext.create();
    try {
      int own = GL32C.glGenBuffers();
      GL32C.glBindBuffer(GL32C.GL_COPY_WRITE_BUFFER, own);
      // As in a game that has not called GL.createCapabilities() yet.
      GL.setCapabilities(null);
      int name;
      MemorySegment data;
      try (OpenGlDevice device = open(persistent)) {
        device.beginFrame();
        TransientAllocation vertices = device.transientBuffers().allocateVerticesOrThrow(1, 4);
        data = vertices.data().fill((byte) 3);
        device.transientBuffers().flush();
        name = (int) vertices.buffer().nativeHandle();
        assertThat(GL32C.glIsBuffer(name)).isTrue();
      }
      assertThat(GL32C.glIsBuffer(name)).isFalse();
      assertThat(GL32C.glGetInteger(GL32C.GL_COPY_WRITE_BUFFER)).isEqualTo(own);
      assertThat(GL32C.glGetError()).isZero();
      assertThatIllegalStateException().isThrownBy(() -> data.get(JAVA_BYTE, 0));
    } finally {
      game.release();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void buffersMayBeEmptyButNotImpossible(boolean persistent) {
    try (OpenGlDevice device = open(persistent)) {
      assertThat(device.createBuffer(BufferUsage.INDEX, 0).mapped().byteSize()).isZero();
      assertThat(GL32C.glGetError()).isZero();
      assertThatThrownBy(() -> device.createBuffer(BufferUsage.VERTEX, Long.MAX_VALUE))
          .isInstanceOf(OutOfMemoryError.class);
    }
  }

  @Test
  void aSecondDeviceOutlivesTheOneThatMadeTheContext() {
    RhiDevice first = RhiFactory.create();
    assertThat(first.backendName()).isEqualTo("opengl");
    try (RhiDevice second = OpenGlDevice.open()) {
      first.close();
      first.close();
      Canvas canvas = new Canvas(1);
      second.beginFrame();
      Quad quad = Canvas.allocate(second.transientBuffers(), 4);
      canvas.fill(quad, 0, colour(5));
      second.transientBuffers().flush();
      canvas.draw(quad);
      assertThat(canvas.pixels()).containsExactly(colour(5));
    }
    assertThat(HeadlessContext.retainCurrent()).isNull();
    assertThatIllegalStateException().isThrownBy(first::beginFrame);
    assertThatIllegalStateException().isThrownBy(first::createFence);
  }

  @Test
  void aThreadWithoutTheContextGetsAnExceptionAndMayStillClose() {
    HeadlessContext game = HeadlessContext.create();
    try {
      RhiDevice device = OpenGlDevice.open();
      assertThatThrownBy(CompletableFuture.runAsync(device::beginFrame)::join)
          .hasMessageContaining("none is current");
      device.beginFrame();
      TransientAllocation indices = device.transientBuffers().allocateIndicesOrThrow(1);
      CompletableFuture.runAsync(device::close).join();
      assertThat(indices.valid()).isFalse();
    } finally {
      game.release();
    }
  }

  @Test
  void aMappingMayBeRead() {
    try (OpenGlDevice device = open(true)) {
      int name = (int) device.createBuffer(BufferUsage.VERTEX, 4).nativeHandle();
      GL32C.glBindBuffer(GL32C.GL_ARRAY_BUFFER, name);
      int access = GL32C.glGetBufferParameteri(GL32C.GL_ARRAY_BUFFER, GL32C.GL_BUFFER_ACCESS_FLAGS);
      assertThat(access & GL32C.GL_MAP_READ_BIT).isNotZero();
    }
  }

  @Test
  void theThreadKeepsItsEglApi() {
    Egl egl = new Egl();
    int openGlEs = 0x30A0;
    assertThat(egl.bindApi(openGlEs)).isTrue();
    try (var _ = OpenGlDevice.open()) {
      assertThat(egl.boundApi()).isEqualTo(openGlEs);
    }
    assertThat(egl.boundApi()).isEqualTo(openGlEs);
    assertThat(new CurrentContext().handle()).isEqualTo(CurrentContext.NONE);
  }

  @Test
  void theBuildChoseThisLwjgl() {
    assertThat(Version.getVersion()).startsWith(System.getProperty("expected.lwjgl"));
  }

  private static OpenGlDevice open(boolean persistent) {
    OpenGlDevice device = persistent ? OpenGlDevice.open() : OpenGlDevice.openUploading();
    if (persistent && !GL.getCapabilities().GL_ARB_buffer_storage) {
      device.close();
      abort("This driver cannot map persistently");
    }
    assertThat(device.mapsPersistently()).isEqualTo(persistent);
    return device;
  }

  private static int colour(int pixel) {
    return 0xFF000000 | (pixel + 1) * 0x030709;
  }
}
