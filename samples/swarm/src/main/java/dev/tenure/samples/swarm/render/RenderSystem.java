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
  @Override
  public void update(EngineContext context, float deltaSeconds) {
    World world = context.subsystem(World.class);
    TransientBufferAllocator buffers = context.subsystem(RhiDevice.class).transientBuffers();
    Painter painter = context.subsystem(Painter.class);
    painter.clear();
    Streaks.draw(world.particles(), buffers, painter);
    Glows.draw(world.hives(), context.subsystem(FrameAllocator.class), buffers, painter);
  }
}
