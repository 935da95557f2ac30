class PatternSwitches {
  record Point(int x, String label) {}

  FramePool<float[]> pool;

  void laterCases(Object value, boolean early) {
    float[] v = pool.obtainOrThrow();
    float[] w = pool.obtainOrThrow();
    pool.reset();
    switch (value) {
      case String text when early -> {}
      case Integer number -> {}
      case String text -> v[0]++; // BUG: UseAfterReclaim
      default -> w[0]++; // BUG: UseAfterReclaim
    }
  }

  void componentsOfTheirOwnTypeAlwaysMatch(Object value) {
    float[] v = pool.obtainOrThrow();
    if (value instanceof Point) {
      pool.reset();
    }
    if (!(value instanceof Point(int x, String label))) {
      v[0]++;
    }
  }
}
