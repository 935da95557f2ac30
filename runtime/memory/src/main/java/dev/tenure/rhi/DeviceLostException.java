package dev.tenure.rhi;

/**
 * The GPU is gone, as after a driver's reset. The device can still be closed. To go on, open
 * another.
 */
public final class DeviceLostException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  /** For a backend to throw, with what the driver said. */
  public DeviceLostException(String message) {
    super(message);
  }
}
