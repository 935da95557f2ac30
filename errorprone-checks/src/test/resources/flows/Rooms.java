class Rooms {
  ParticlePool pool;
  ParticlePool other;
  FramePool<float[]> scratch;
  int most;

  void belowCapacity() {
    if (pool.size() < pool.capacity()) {
      pool.get(pool.allocate()).setLife(1);
    }
  }

  void leavesWhenFull() {
    if (pool.size() == pool.capacity()) {
      return;
    }
    pool.get(pool.allocate()).setLife(1);
  }

  void makesRoomWhenFull(ParticleHandle oldest) {
    if (pool.size() == pool.capacity()) {
      pool.free(oldest);
    }
    pool.get(pool.allocate()).setLife(1);
  }

  void empty() {
    if (pool.isEmpty()) {
      pool.get(pool.allocate()).setLife(1);
    }
  }

  void belowALimitOfItsOwn() {
    if (pool.size() >= most) {
      return;
    }
    pool.get(pool.allocate()).setLife(1);
  }

  void fillsUp() {
    while (pool.size() < pool.capacity()) {
      pool.get(pool.allocate()).setLife(1);
    }
  }

  void burst(int wanted) {
    int count = Math.min(wanted, pool.capacity() - pool.size());
    for (int i = 0; i < count; i++) {
      pool.get(pool.allocate()).setLife(1);
    }
  }

  void fromTheSizeOn() {
    for (int i = pool.size(); i < pool.capacity(); i++) {
      pool.get(pool.allocate()).setLife(1);
    }
  }

  void roomForTwo() {
    if (scratch.used() + 2 <= scratch.capacity()) {
      scratch.obtain()[0] = scratch.obtain()[0];
    }
  }

  boolean full() {
    return pool.size() >= pool.capacity();
  }

  int left() {
    return pool.capacity() - pool.size();
  }

  void askedThroughHelpers() {
    if (!full()) {
      pool.get(pool.allocate()).setLife(1);
    }
    if (left() > 0) {
      pool.get(pool.allocate()).setLife(1);
    }
  }

  void wrongSide() {
    if (full()) {
      pool.get(pool.allocate()).setLife(1); // BUG: UncheckedAllocation
    }
  }

  void notEmpty() {
    if (!pool.isEmpty()) {
      pool.get(pool.allocate()).setLife(1); // BUG: UncheckedAllocation
    }
  }

  void wrongPool() {
    if (other.size() < other.capacity()) {
      pool.get(pool.allocate()).setLife(1); // BUG: UncheckedAllocation
    }
  }

  void offByOne() {
    if (pool.size() <= pool.capacity()) {
      pool.get(pool.allocate()).setLife(1); // BUG: UncheckedAllocation
    }
  }

  void roomForOneOnly() {
    if (pool.size() < pool.capacity()) {
      pool.get(pool.allocate()).setLife(1);
      pool.get(pool.allocate()).setLife(1); // BUG: UncheckedAllocation
    }
  }

  void aLoopOverThePoolIsNoTest() {
    for (int i = 0; i < pool.size(); i++) {
      pool.at(i).setLife(0);
    }
    pool.get(pool.allocate()).setLife(1); // BUG: UncheckedAllocation
  }

  void aFreedRefKnowsItsHandle(ParticleRef particle, List<ParticleHandle> gone) {
    pool.free(particle.toHandle());
    gone.add(particle.toHandle());
  }

  void butThatHandleIsStale(ParticleRef particle) {
    pool.free(particle.toHandle());
    pool.get(particle.toHandle()); // BUG: StaleHandle
  }
}
