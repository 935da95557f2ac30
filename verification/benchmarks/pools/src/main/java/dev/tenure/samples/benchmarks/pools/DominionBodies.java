package dev.tenure.samples.benchmarks.pools;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;

/** Dominion: the query that gives components without their entities. */
final class DominionBodies implements Bodies {
  private final Dominion dominion = Dominion.create();
  private final Entity[] entities;

  DominionBodies(int count) {
    entities = new Entity[count];
  }

  @Override
  public void add(int key, float seed) {
    entities[key] = dominion.createEntity(new PlainBody().set(seed));
  }

  @Override
  public void remove(int key) {
    dominion.deleteEntity(entities[key]);
  }

  @Override
  public void sweep() {
    Results<PlainBody> moving = dominion.findCompositionsWith(PlainBody.class);
    for (PlainBody body : moving) {
      body.move();
    }
  }

  @Override
  public long digestOf(int key) {
    return entities[key].get(PlainBody.class).digest();
  }

  @Override
  public void close() {
    dominion.close();
  }
}
