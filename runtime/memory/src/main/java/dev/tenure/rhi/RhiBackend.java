package dev.tenure.rhi;

/**
 * A graphics API that {@link RhiFactory} finds by {@link java.util.ServiceLoader}.
 *
 * <p>Every backend is constructed even when another is picked, so only {@link #open} should load
 * native libraries.
 */
public interface RhiBackend {
  /** The name that picks this backend, in any letter case. */
  String name();

  /**
   * Backends with a higher priority are tried first. OpenGL has 100. Vulkan has 200 on Linux while
   * no OpenGL context is current, and else 50.
   */
  int priority();

  /**
   * Opens a device, or throws an exception or a {@link LinkageError} that says why this machine
   * cannot.
   */
  RhiDevice open();
}
