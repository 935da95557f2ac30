class TypeTests {
  interface Shape {}

  interface Solid {}

  static class Circle implements Shape {}

  static class Square implements Shape {}

  record Point(int x, int y) {}

  sealed interface Input permits Key, Click {}

  record Key() implements Input {}

  record Click() implements Input {}

  FramePool<float[]> pool;

  void thirdBranch(Object shape) {
    float[] v = pool.obtainOrThrow();
    pool.reset();
    if (shape instanceof Circle circle) {
      return;
    } else if (shape instanceof Square square) {
      return;
    } else if (shape instanceof String name) {
      v[0]++; // BUG: UseAfterReclaim
    }
  }

  void afterANegatedPattern(Shape shape) {
    float[] v = pool.obtainOrThrow();
    if (!(shape instanceof Circle circle)) {
      pool.reset();
    }
    if (shape != null) {
      v[0]++; // BUG: UseAfterReclaim
    }
  }

  void aCastOnOnePathProvesNothingOnAnother(Shape shape, boolean round) {
    float[] v = pool.obtainOrThrow();
    if (round) {
      Circle circle = (Circle) shape;
    }
    if (shape != null && !(shape instanceof Circle)) {
      pool.reset();
    }
    v[0]++; // BUG: UseAfterReclaim
  }

  void twoClasses(Shape shape) {
    float[] v = pool.obtainOrThrow();
    if (shape instanceof Circle circle) {
      pool.reset();
    }
    if (shape instanceof Square square) {
      v[0]++;
    }
  }

  void aFinalClassAndAnInterface(Object thing) {
    float[] v = pool.obtainOrThrow();
    if (thing instanceof Point point) {
      pool.reset();
    }
    if (thing instanceof Shape shape) {
      v[0]++;
    }
  }

  void aSealedInterfaceAndAnother(Object thing) {
    float[] v = pool.obtainOrThrow();
    if (thing instanceof Input input) {
      pool.reset();
    }
    if (thing instanceof Shape shape) {
      v[0]++;
    }
  }

  void aSubclassMayAddAnInterface(Object thing) {
    float[] v = pool.obtainOrThrow();
    if (thing instanceof Circle circle) {
      pool.reset();
    }
    if (thing instanceof Solid solid) {
      v[0]++; // BUG: UseAfterReclaim
    }
  }
}
