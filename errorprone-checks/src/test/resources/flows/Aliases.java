class Aliases {
  static final FramePool<float[]> shared() { return Holder.POOL; }
  static class Holder { private static final FramePool<float[]> POOL = new FramePool<>(64, () -> new float[4]); }
  interface Host { FramePool<float[]> scratch(); FramePool<float[]> newScratch(); void swap(); }
  FramePool<float[]> pool, other;
  FramePool<float[]>[] pools;
  Aliases next;
  int frame;

  FramePool<float[]> pool() { return pool; }

  float local() { var alias = pool; float[] v = alias.obtainOrThrow(); pool.reset();
    return v[0]; // BUG: UseAfterReclaim
  }
  float otherLender() { float[] v = pool.obtainOrThrow(); other.reset(); return v[0]; }
  float getter() { float[] v = pool().obtainOrThrow(); this.pool.reset();
    return v[0]; // BUG: UseAfterReclaim
  }
  float path() { float[] v = next.next.pool.obtainOrThrow(); next.next.pool().reset();
    return v[0]; // BUG: UseAfterReclaim
  }
  float otherPath() { float[] v = next.pool.obtainOrThrow(); next.next.pool().reset(); return v[0]; }
  float statics() { float[] v = shared().obtainOrThrow(); Holder.POOL.reset();
    return v[0]; // BUG: UseAfterReclaim
  }
  float abstractGetter(Host host) { float[] v = host.scratch().obtainOrThrow(); host.scratch().reset();
    return v[0]; // BUG: UseAfterReclaim
  }
  float factory(Host host) { float[] v = host.newScratch().obtainOrThrow(); host.newScratch().reset(); return v[0]; }
  float swappedBehindGetter(Host host) { float[] v = host.scratch().obtainOrThrow(); host.swap(); host.scratch().reset(); return v[0]; }
  float cast(Object any) { float[] v = (float[]) ((FramePool<?>) any).obtainOrThrow(); ((FramePool<?>) any).reset();
    return v[0]; // BUG: UseAfterReclaim
  }
  float chosen(boolean first) { var p = first ? pool : other; float[] v = p.obtainOrThrow(); other.reset();
    return v[0]; // BUG: UseAfterReclaim
  }
  float chosenAndGuarded(boolean first) { var p = first ? pool : other; float[] v = p.obtainOrThrow(); if (first) { other.reset(); } return v[0]; }
  float reassignedLender() { var p = pool; float[] v = p.obtainOrThrow(); p = other; p.reset(); return v[0]; }
  float reassignedValue() { float[] v = pool.obtainOrThrow(); pool.reset(); v = pool.obtainOrThrow(); return v[0]; }
  float copiedOut() { float[] v = pool.obtainOrThrow(); float x = v[0]; float[] copy = v.clone(); pool.reset(); return x + copy[0]; }
  void deadButUnused() { float[] v = pool.obtainOrThrow(); pool.reset(); float[] w = v; if (w == null) { frame++; } }
  float doubleBuffered() { float[] v = pools[frame & 1].obtainOrThrow(); pools[(frame + 1) & 1].reset(); return v[0]; }
  float advanced() { float[] v = pools[frame & 1].obtainOrThrow(); frame++; pools[frame & 1].reset(); return v[0]; }
  void advance() { frame ^= 1; }
  float advancedByCall() { float[] v = pools[frame].obtainOrThrow(); advance(); pools[frame].reset(); return v[0]; }
  float sameIndex(int i) { float[] v = pools[i].obtainOrThrow(); pools[i].reset();
    return v[0]; // BUG: UseAfterReclaim
  }
  void flip() { var t = pool; pool = other; other = t; pool.reset(); }
  float swappedFields() { float[] v = pool.obtainOrThrow(); flip(); return v[0]; }
  float swappedTwice() { float[] v = pool.obtainOrThrow(); flip(); flip();
    return v[0]; // BUG: UseAfterReclaim
  }
  void swappedLocals(FramePool<float[]> a, FramePool<float[]> b, int n) {
    float[] last = b.obtainOrThrow();
    for (int i = 0; i < n; i++) { a.reset(); float[] now = a.obtainOrThrow(); now[0] = last[0]; last = now; var t = a; a = b; b = t; }
  }
  class Inner {
    float outerField() { float[] v = pool.obtainOrThrow(); Aliases.this.pool.reset();
      return v[0]; // BUG: UseAfterReclaim
    }
  }
  float throughContext(EngineContext context) { float[] v = (float[]) context.subsystem(FramePool.class).obtainOrThrow(); context.subsystem(FramePool.class).reset();
    return v[0]; // BUG: UseAfterReclaim
  }
  ThreadLocal<FramePool<float[]>> mine;
  float threadLocal() { float[] v = mine.get().obtainOrThrow(); mine.get().reset();
    return v[0]; // BUG: UseAfterReclaim
  }
  enum Scratch { INSTANCE; private final FramePool<float[]> pool = new FramePool<>(64, () -> new float[4]);
    float[] take() { return pool.obtainOrThrow(); } void end() { pool.reset(); } }
  float enumSingleton() { float[] v = Scratch.INSTANCE.take(); Scratch.INSTANCE.end();
    return v[0]; // BUG: UseAfterReclaim
  }
  static float[] takeShared() { return Scratch.INSTANCE.take(); }
  float enumSingletonInHelper() { float[] v = takeShared(); Scratch.INSTANCE.end();
    return v[0]; // BUG: UseAfterReclaim
  }
}
