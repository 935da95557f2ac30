package com.example.fireworks;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.memory.FrameAllocator;

@InPhase(Phase.RENDER)
final class RenderSystem implements GameSystem {
  @Override
  public void update(EngineContext context, float deltaSeconds) {
    SparkPool sparks = context.subsystem(SparkPool.class);
    FrameAllocator frame = context.subsystem(FrameAllocator.class);
    SpriteArray sprites = SpriteArray.allocateOrThrow(frame, sparks.size());
    for (int i = 0; i < sprites.length(); i++) {
      sprites.get(i).setHeight(sparks.at(i).height());
    }
    // Swap the next two lines, and the build fails with UseAfterReclaim.
    draw(sprites);
    frame.reset();
  }

  private static void draw(SpriteArray sprites) {
    char[] row = " ".repeat(40).toCharArray();
    for (SpriteView sprite : sprites) {
      row[Math.clamp((int) sprite.height(), 0, row.length - 1)] = '*';
    }
    System.out.println(row);
  }
}
