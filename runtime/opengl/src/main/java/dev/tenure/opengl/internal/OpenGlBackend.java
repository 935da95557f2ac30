package dev.tenure.opengl.internal;

import dev.tenure.opengl.OpenGlDevice;
import dev.tenure.rhi.RhiBackend;
import dev.tenure.rhi.RhiDevice;

/** Offers {@link OpenGlDevice} to {@link dev.tenure.rhi.RhiFactory}, as {@code opengl}. */
public final class OpenGlBackend implements RhiBackend {
  /** For the service loader. It loads no native library. */
  public OpenGlBackend() {}

  @Override
  public String name() {
    return "opengl";
  }

  @Override
  public int priority() {
    return 100;
  }

  @Override
  public RhiDevice open() {
    return OpenGlDevice.open();
  }
}
