class Nesting {
  FramePool<float[]> pool;

  static class G$H {
    private static FramePool<float[]> shared;

    static void flush() {
      shared.reset();
    }
  }

  void initialiserInAMethodOfAnother() {
    float[] v = pool.obtainOrThrow();
    Runnable task =
        new Runnable() {
          public void run() {
            new Object() {
              {
                v[0]++;
              }
            };
          }
        };
    task.run();
    pool.reset();
    task.run(); // BUG: UseAfterReclaim
  }

  void initialiserInAnInitialiser() {
    float[] v = pool.obtainOrThrow();
    pool.reset();
    new Object() { // BUG: UseAfterReclaim
      Object inner =
          new Object() {
            float first = v[0];
          };
    };
  }

  Object kept;

  void readOnlyWhileItIsMade() {
    float[] v = pool.obtainOrThrow();
    kept =
        new Object() {
          float first = v[0];
        };
  }

  void readByAMethod() {
    float[] v = pool.obtainOrThrow();
    kept = // BUG: BorrowEscapes
        new Object() {
          float first() {
            return v[0];
          }
        };
  }

  static void run(Runnable task) {
    task.run();
  }

  void nineLambdas() {
    float[] v = pool.obtainOrThrow();
    run(() -> run(() -> run(() -> run(() ->
        run(() -> run(() -> run(() -> run(() ->
            run(() -> pool.reset())))))))));
    v[0]++; // BUG: UseAfterReclaim
  }

  void dollarInAClassName() {
    float[] v = G$H.shared.obtainOrThrow();
    G$H.flush();
    v[0]++; // BUG: UseAfterReclaim
  }

  void staticOfALocalClass() {
    class Local {
      private static FramePool<float[]> shared;

      static void flush() {
        shared.reset();
      }
    }
    float[] v = Local.shared.obtainOrThrow();
    Local.flush();
    v[0]++; // BUG: UseAfterReclaim
  }

  void handlerOfAnError(Runnable work) {
    float[] v = pool.obtainOrThrow();
    pool.reset();
    try {
      work.run();
    } catch (OutOfMemoryError e) {
      v[0]++; // BUG: UseAfterReclaim
    }
  }

  int handlerOfCodeWithNoCall(int[] counts, int i) {
    float[] v = pool.obtainOrThrow();
    pool.reset();
    try {
      return counts[i];
    } catch (IndexOutOfBoundsException e) {
      return v.length; // BUG: UseAfterReclaim
    }
  }
}
