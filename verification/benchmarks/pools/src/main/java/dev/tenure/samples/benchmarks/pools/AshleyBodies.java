package dev.tenure.samples.benchmarks.pools;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;

/** Ashley: an indexed loop over a family, with a mapper. */
final class AshleyBodies implements Bodies {
  private final Engine engine = new Engine();
  private final ComponentMapper<PlainBody> mapper = ComponentMapper.getFor(PlainBody.class);
  private final ImmutableArray<Entity> moving =
      engine.getEntitiesFor(Family.all(PlainBody.class).get());
  private final Entity[] entities;

  AshleyBodies(int count) {
    entities = new Entity[count];
  }

  @Override
  public void add(int key, float seed) {
    entities[key] = new Entity().add(new PlainBody().set(seed));
    engine.addEntity(entities[key]);
  }

  @Override
  public void remove(int key) {
    engine.removeEntity(entities[key]);
  }

  @Override
  public void sweep() {
    for (int i = 0, size = moving.size(); i < size; i++) {
      mapper.get(moving.get(i)).move();
    }
  }

  @Override
  public long digestOf(int key) {
    return mapper.get(entities[key]).digest();
  }
}
