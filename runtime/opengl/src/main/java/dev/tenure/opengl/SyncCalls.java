package dev.tenure.opengl;

import org.lwjgl.opengl.GL32C;
import org.lwjgl.opengl.GLCapabilities;

/** OpenGL's calls on sync objects, with no garbage. The context must be current. */
final class SyncCalls {
  private final NativeFunction fenceSync;
  private final NativeFunction isSync;
  private final NativeFunction clientWaitSync;
  private final NativeFunction deleteSync;

  SyncCalls(GLCapabilities capabilities) {
    fenceSync = new NativeFunction(capabilities.glFenceSync);
    isSync = new NativeFunction(capabilities.glIsSync);
    clientWaitSync = new NativeFunction(capabilities.glClientWaitSync);
    deleteSync = new NativeFunction(capabilities.glDeleteSync);
  }

  /** A sync object behind all commands so far, or 0. */
  long insert() {
    return fenceSync.create(GL32C.GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
  }

  boolean exists(long sync) {
    return isSync.test(sync);
  }

  /** Flushes, waits, and gives the status of {@code glClientWaitSync}. */
  int await(long sync, long nanos) {
    return clientWaitSync.await(sync, GL32C.GL_SYNC_FLUSH_COMMANDS_BIT, nanos);
  }

  void delete(long sync) {
    deleteSync.delete(sync);
  }
}
