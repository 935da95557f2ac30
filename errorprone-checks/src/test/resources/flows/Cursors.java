class Cursors {
  @Pooled
  record Seat(boolean free, @Inline(2) int[] at) {}

  final ParticlePool pool = new ParticlePool();
  final ParticlePool.Cursor each = pool.cursor();
  final ParticlePool.Cursor other = pool.cursor();
  final List<ParticleHandle> handles = new ArrayList<>();
  ParticleRef target;

  void loopsLookUpsAndFrees(ParticleHandle leader) {
    for (var particle : each) {
      var found = other.find(leader);
      if (found != null) {
        particle.setLife(found.life());
      }
      if (particle.life() < 0) {
        each.free();
        continue;
      }
      handles.add(particle.toHandle());
    }
    for (var outer : each) {
      for (var inner : other) {
        outer.setLife(outer.life() + inner.life());
      }
    }
    each.get(leader).setLife(1);
    each.setLife(2);
    each.free();
    each.allocateOrThrow().setLife(3);
    pool.clear();
    each.allocateOrThrow().setLife(4);
  }

  float keptPastItsTurn() {
    ParticleRef oldest = null;
    for (var particle : each) {
      if (particle.life() > 9) {
        oldest = particle;
      }
    }
    return oldest == null ? 0 : oldest.life(); // BUG: UseAfterReclaim
  }

  float foundAndUsedAtOnce() {
    for (var particle : each) {
      if (particle.life() > 9) {
        return particle.life();
      }
    }
    return 0;
  }

  float twoLookUps(ParticleHandle first, ParticleHandle second) {
    var left = each.get(first);
    var right = each.get(second);
    return right.life() - left.life(); // BUG: UseAfterReclaim
  }

  float twoCursors(ParticleHandle first, long second) {
    var left = each.get(first);
    var right = other.get(second);
    return right.life() - left.life();
  }

  void allocatesThroughTheLoopsCursor() {
    for (var particle : each) {
      each.allocateOrThrow().setLife(1);
      particle.setLife(0); // BUG: UseAfterReclaim
    }
  }

  void usedAfterTheCursorFreedIt() {
    for (var particle : each) {
      each.free();
      particle.setLife(0); // BUG: UseAfterReclaim
    }
  }

  void usedAfterAClear(ParticlePool particles, ParticleHandle handle) {
    var particle = particles.cursor().get(handle);
    particles.clear();
    particle.setLife(0); // BUG: UseAfterReclaim
  }

  void aStaleHandle(ParticlePool particles, ParticleHandle handle) {
    var cursor = particles.cursor();
    particles.free(handle);
    cursor.get(handle).setLife(0); // BUG: StaleHandle
  }

  void stored() {
    for (var particle : each) {
      target = particle; // BUG: BorrowEscapes
    }
  }

  void untested() {
    each.allocate().setLife(1); // BUG: UncheckedAllocation
  }

  void testedByThePool(ParticleHandle handle) {
    if (pool.isValid(handle)) {
      each.find(handle).setLife(1);
    }
  }

  int accessorsNamedAsTheCursorsMethods(CursorsSeatPool.Cursor seats) {
    var seat = seats.allocateOrThrow();
    return seats.free() ? seats.at(0) + seat.at(1) : seat.at(0);
  }

  void aRefOutlivesGrowthAndSortingButNotALoad(ParticleHandle handle, DataInput in)
      throws IOException {
    var particle = pool.get(handle);
    pool.ensureCapacity(9000);
    pool.sort((left, right) -> Float.compare(left.life(), right.life()));
    particle.setLife(pool.checksum());
    pool.readFrom(in);
    particle.setLife(1); // BUG: UseAfterReclaim
  }

  void aLoadMayBringAHandleBack(ParticleHandle handle, DataInput in) throws IOException {
    pool.free(handle);
    pool.readFrom(in);
    pool.get(handle).setLife(1);
  }
}
