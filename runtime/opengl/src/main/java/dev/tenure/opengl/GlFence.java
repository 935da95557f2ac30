package dev.tenure.opengl;

import dev.tenure.rhi.RhiFence;
import org.lwjgl.opengl.GL32C;

/** A fence made of sync objects, which OpenGL lets be used only once each. */
final class GlFence implements RhiFence, GlObject {
  private static final long NONE = 0;
  private static final long ONE_SECOND = 1_000_000_000;

  private final GlContext context;
  private long sync = NONE;
  private boolean closed;

  GlFence(GlContext context) {
    this.context = context;
  }

  @Override
  public void insert() {
    requireUsable();
    long next = context.syncs.insert();
    if (next == NONE) {
      throw new IllegalStateException("glFenceSync failed: the context may be lost");
    }
    replaceSync(next);
  }

  @Override
  public void await() {
    requireUsable();
    while (sync != NONE) {
      switch (context.syncs.await(sync, ONE_SECOND)) {
        case GL32C.GL_ALREADY_SIGNALED, GL32C.GL_CONDITION_SATISFIED -> replaceSync(NONE);
        // Giving up would let the caller overwrite what the GPU still reads.
        case GL32C.GL_TIMEOUT_EXPIRED -> {}
        default ->
            throw new IllegalStateException("glClientWaitSync failed: the context may be lost");
      }
    }
  }

  @Override
  public void close() {
    if (closed) {
      return;
    }
    context.refuseAnother();
    if (context.isCurrent()) {
      replaceSync(NONE);
    }
    closed = true;
    context.forget(this);
  }

  private void replaceSync(long next) {
    if (sync != NONE) {
      context.syncs.delete(sync);
    }
    sync = next;
  }

  private void requireUsable() {
    context.requireCurrent();
    if (closed) {
      throw new IllegalStateException("This fence of OpenGlDevice is closed");
    }
  }
}
