package dev.tenure.samples.swarm.render;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.memory.FrameAllocator;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.TransientBufferAllocator;
import dev.tenure.samples.swarm.world.World;

/** Draws the world. */
@InPhase(Phase.RENDER)
public final class RenderSystem implements GameSystem {
  private final Streaks streaks;
  private final Glows glows;

  /** Creates the system for one world. */
  public RenderSystem(World world) {
    streaks = new Streaks(world.particles());
    glows = new Glows(world.hives());
  }

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    TransientBufferAllocator buffers = context.subsystem(RhiDevice.class).transientBuffers();
    Painter painter = context.subsystem(Painter.class);
    painter.clear();
    streaks.draw(buffers, painter);
    glows.draw(context.subsystem(FrameAllocator.class), buffers, painter);
  }
}
