package dev.tenure.vulkan.internal;

import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_NOLOAD;

import dev.tenure.rhi.RhiBackend;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.vulkan.VulkanDevice;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** Offers {@link VulkanDevice} to {@link dev.tenure.rhi.RhiFactory}, as {@code vulkan}. */
public final class VulkanBackend implements RhiBackend {
  private static final int BEFORE_OPENGL = 200;
  private static final int AFTER_OPENGL = 50;

  /** For the service loader. It loads no native library. */
  public VulkanBackend() {}

  @Override
  public String name() {
    return "vulkan";
  }

  /** A game that has made an OpenGL context current wants buffers in that context. */
  @Override
  public int priority() {
    try {
      return Platform.get() == Platform.LINUX && !openGlIsCurrent() ? BEFORE_OPENGL : AFTER_OPENGL;
    } catch (LinkageError _) {
      // LWJGL itself cannot load. The factory reports that when open() fails in the same way.
      return AFTER_OPENGL;
    }
  }

  @Override
  public RhiDevice open() {
    return VulkanDevice.open();
  }

  private static boolean openGlIsCurrent() {
    return hasContext("libEGL.so.1", "eglGetCurrentContext")
        || hasContext("libGLX.so.0", "glXGetCurrentContext")
        || hasContext("libGL.so.1", "glXGetCurrentContext");
  }

  /** Asks a library only if the process has loaded it already. Otherwise it has made no context. */
  private static boolean hasContext(String library, String getter) {
    long loaded = DynamicLinkLoader.dlopen(library, RTLD_LAZY | RTLD_NOLOAD);
    if (loaded == 0) {
      return false;
    }
    try {
      long function = DynamicLinkLoader.dlsym(loaded, getter);
      return function != 0 && JNI.callP(function) != 0;
    } finally {
      DynamicLinkLoader.dlclose(loaded);
    }
  }
}
