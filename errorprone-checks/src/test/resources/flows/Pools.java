class Pools {
  @Pooled static class Enemy { int health; }
  ParticlePool pool, snapshot; ParticleHandle kept; ParticleRef ref; PoolsEnemyPool enemies; Enemy boss;
  final List<ParticleHandle> handles = new ArrayList<>();

  void kill(ParticleHandle h) { pool.free(h); }
  void killIfAlive(ParticleHandle h) { if (pool.isValid(h)) { pool.free(h); } }
  float life(ParticleHandle h) { return pool.get(h).life(); }
  float lifeOrZero(ParticleHandle h) { return pool.isValid(h) ? pool.get(h).life() : 0; }
  ParticleHandle spawn() { return pool.allocate(); }

  void nullHandlesAreSafeToKeep(Particle p) { kept = pool.allocate(); handles.add(pool.allocate()); pool.allocate(p); pool.free(pool.allocate()); lifeOrZero(pool.allocate()); }
  void tested() { var a = pool.allocate(); if (pool.isValid(a)) { life(a); } var b = spawn(); if (!b.isNull()) { life(b); } var c = pool.allocate(); if (!c.equals(ParticleHandle.NULL)) { life(c); } life(pool.allocateOrThrow()); }
  void javaNullIsNoTest() { var h = pool.allocate(); if (h != null) {
    pool.get(h).setLife(1); // BUG: UncheckedAllocation
  } }
  void resolvedInCallee() {
    life(spawn()); // BUG: UncheckedAllocation
  }
  int index(HandleAllocator ids) {
    return ids.allocate().index(); // BUG: UncheckedAllocation
  }
  int growing(SlotAllocator ids) { return ids.allocate().index(); }
  void found(ParticleHandle h) { if (pool.isValid(h)) { pool.find(h).setLife(1); } var r = pool.find(kept); if (r != null) { life(kept); } }
  void foundUntested(ParticleHandle h) {
    pool.find(h).setLife(1); // BUG: UncheckedAllocation
  }
  void staleThroughHelpers(ParticleHandle h) { kill(h);
    life(h); // BUG: StaleHandle
  }
  void staleAfterCarefulFree(ParticleHandle h) { killIfAlive(h); lifeOrZero(h); killIfAlive(h); }
  void staleOnOnePath(ParticleHandle h, boolean c) { if (c) { pool.free(h); }
    pool.get(h).setLife(1); // BUG: StaleHandle
  }
  void retested(ParticleHandle h, boolean c) { if (c) { pool.free(h); } if (pool.isValid(h)) { life(h); } pool.free(h); }
  void freedTwice(ParticleHandle h) { pool.free(h);
    pool.free(h); // BUG: StaleHandle
  }
  void otherPool(ParticleHandle h) { pool.free(h); snapshot.get(h).life(); }
  void rolledBack(ParticleHandle h) { pool.free(h); pool.copyFrom(snapshot); life(h); }
  void deferred(ParticleHandle h) { pool.freeLater(h); life(h); }
  void cleared() { var h = pool.allocateOrThrow(); pool.clear();
    life(h); // BUG: StaleHandle
  }
  void fieldRenewed() { pool.free(kept); kept = pool.allocateOrThrow(); life(kept); }
  void eachFreed() { for (ParticleHandle h : handles) { life(h); pool.free(h); } handles.clear(); }
  void refAfterFree(ParticleHandle h) { ParticleRef r = pool.get(h); pool.free(h);
    r.setLife(1); // BUG: UseAfterReclaim
  }
  void refAfterAnotherFree(ParticleHandle h, ParticleHandle other) { ParticleRef r = pool.get(h); pool.free(other); r.setLife(1); }
  void loopUsesWhatItFreed() { for (ParticleRef r : pool) { if (r.life() < 0) { pool.free(r.toHandle()); }
    r.setLife(1); // BUG: UseAfterReclaim
  } }
  void loopContinues() { for (ParticleRef r : pool) { if (r.life() < 0) { pool.free(r.toHandle()); continue; } r.setLife(1); } for (ParticleRef r : pool) { r.setLife(2); } }
  void indexed() { for (int i = pool.size() - 1; i >= 0; i--) { ParticleRef r = pool.at(i); if (r.life() < 0) { pool.free(r.toHandle()); } else { r.setLife(1); } } }
  void alwaysFirst() { while (pool.size() > 0) { pool.free(pool.at(0).toHandle()); } }
  void refAfterClear(ParticleHandle h) { ParticleRef r = pool.get(h); Particle copy = r.toRecord(); Vec3 at = r.position(); pool.clear(); copy.life(); at.x();
    r.life(); // BUG: UseAfterReclaim
  }
  void refFromLoopKept() { for (ParticleRef r : pool) {
    ref = r; // BUG: BorrowEscapes
  } }
  void handleFromLoopKept() { for (ParticleRef r : pool) { kept = r.toHandle(); handles.add(r.toHandle()); } }
  void instanceMayBeKept() { boss = enemies.get(enemies.allocateOrThrow()); }
  void instanceAfterFree(Enemy e) { enemies.free(enemies.handleOf(e));
    e.health++; // BUG: UseAfterReclaim
  }
  @Pooled static class Tower { ParticleRef locked; ParticleHandle target; }
  static class World { ParticlePool pool; PoolsTowerPool towers; ParticleRef kept; }
  void inPooledInstance(World w, PoolsTowerHandle t, ParticleHandle h) { w.towers.get(t).target = h;
    w.towers.get(t).locked = pool.get(h); // BUG: BorrowEscapes
  }
  void inSubsystem(EngineContext context, ParticleHandle h) { World w = context.subsystem(World.class);
    w.kept = w.pool.get(h); // BUG: BorrowEscapes
  }
  void inSystem(PhaseSystemManager systems, ParticleHandle h) { ParticleRef r = pool.get(h);
    systems.add(Phase.AI, (context, seconds) -> r.setLife(seconds)); // BUG: BorrowEscapes
    systems.add(Phase.AI, (context, seconds) -> pool.get(h).setLife(seconds));
  }
}
