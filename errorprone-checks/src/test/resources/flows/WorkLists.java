class WorkLists {
  final List<float[]> batch = new ArrayList<>();
  FramePool<float[]> pool;
  float[] latest;

  void filledAndCleared(int count) {
    for (int i = 0; i < count; i++) {
      batch.add(pool.obtainOrThrow());
    }
    batch.forEach(each -> each[0]++);
    batch.clear();
  }

  void clearedInFinally(List<String> names) {
    try {
      for (String name : names) {
        batch.add(pool.obtainOrThrow());
      }
    } finally {
      batch.clear();
    }
  }

  void flush() {
    batch.forEach(each -> each[0]++);
    batch.clear();
  }

  void clearedByAHelper(int count) {
    for (int i = 0; i < count; i++) {
      batch.add(pool.obtainOrThrow());
      if (batch.size() == 64) {
        flush();
      }
    }
    flush();
  }

  void clearedOnlyBefore(int count) {
    batch.clear();
    for (int i = 0; i < count; i++) {
      batch.add(pool.obtainOrThrow()); // BUG: BorrowEscapes
    }
  }

  void aLoopWithNoWayOut(boolean paused) {
    if (paused) {
      return;
    }
    while (true) {
      latest = pool.obtainOrThrow(); // BUG: BorrowEscapes
    }
  }
}
