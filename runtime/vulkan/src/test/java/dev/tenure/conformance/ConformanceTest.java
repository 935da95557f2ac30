package dev.tenure.conformance;

import static org.junit.jupiter.api.Assumptions.abort;

import dev.tenure.opengl.OpenGlDevice;
import dev.tenure.rhi.NullRhiDevice;
import dev.tenure.rhi.RhiDevice;
import java.util.function.Supplier;
import org.junit.jupiter.api.Nested;

/** Runs the one suite on each device. CI fails if any of it was skipped. */
class ConformanceTest {
  @Nested
  class OnNone extends RhiConformance {
    @Override
    RhiDevice open() {
      return new NullRhiDevice();
    }
  }

  @Nested
  class OnOpenGl extends GpuConformance {
    @Override
    Renderer renderer(int slots) {
      return new GlRenderer(slots);
    }

    @Override
    RhiDevice open() {
      return openGl(OpenGlDevice::open);
    }
  }

  @Nested
  class OnOpenGlThatUploads extends OnOpenGl {
    @Override
    RhiDevice open() {
      return openGl(OpenGlDevice::openUploading);
    }
  }

  @Nested
  class OnVulkan extends GpuConformance {
    Engine engine;

    @Override
    Renderer renderer(int slots) {
      return new VulkanRenderer(engine, device.createShaderBuffer(16L * slots), mapped -> mapped);
    }

    @Override
    RhiDevice open() {
      engine = new Engine();
      return engine.adopt();
    }

    @Override
    void release() {
      engine.close();
    }
  }

  @Nested
  class OnVulkanThatIsNotCoherent extends OnVulkan {
    private Faults faults;

    @Override
    Renderer renderer(int slots) {
      return new VulkanRenderer(engine, device.createShaderBuffer(16L * slots), faults::inDriver);
    }

    @Override
    RhiDevice open() {
      engine = new Engine();
      faults = new Faults(engine);
      faults.makeMemoryIncoherent();
      return engine.adopt();
    }

    @Override
    void release() {
      super.release();
      faults.close();
    }
  }

  static OpenGlDevice openGl(Supplier<OpenGlDevice> open) {
    try {
      return open.get();
    } catch (IllegalStateException | LinkageError e) {
      return abort("No headless OpenGL here: " + e);
    }
  }
}
