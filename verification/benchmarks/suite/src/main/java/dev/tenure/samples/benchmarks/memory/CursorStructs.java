package dev.tenure.samples.benchmarks.memory;

import dev.tenure.samples.benchmarks.harness.Scene;

/** As {@link TenureStructs}, with one view that a cursor moves from struct to struct. */
final class CursorStructs extends TenureStructs {
  private final SpriteView.Cursor sprites = new SpriteView.Cursor();

  CursorStructs(Scene scene) {
    super(scene);
  }

  @Override
  public void run() {
    for (int i = 0; i < count; i++) {
      SpriteView sprite = sprites.allocateOrThrow(frame);
      sprite.setKey(i);
      sprite.setMesh(i);
      sprite.setMaterial(7);
      sprite.setX(i);
      sprite.setY(1);
      sprite.setZ(2);
      sprite.setScale(3);
    }
    frame.reset();
  }
}
