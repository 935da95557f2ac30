package dev.tenure.checks.flow;

/** Programs of any size, each with one fault at its very end. */
final class LargePrograms {
  private static final String HEAD =
      "import dev.tenure.pool.FramePool;\nclass Large {\n  FramePool<float[]> pool;\n  int n;\n";

  private static final int STATEMENTS_PER_ROUND = 5;

  private LargePrograms() {}

  /** One method that borrows, tests, branches, uses and reclaims, over and over. */
  static String method(int statements) {
    StringBuilder text = new StringBuilder(HEAD);
    text.append("  void run(FramePool<float[]> p, FramePool<float[]> q, boolean a, boolean b) {\n");
    text.append("    float[] first = q.obtainOrThrow();\n    float[] v;\n");
    for (int i = 0; i < statements / STATEMENTS_PER_ROUND; i++) {
      text.append("    v = p.obtain();\n    if (v == null) return;\n");
      text.append(
          i % 2 == 0
              ? "    if (a) p.reset();\n    if (!a) v[0]++;\n"
              : "    if (n > 1) v[0]++;\n    if (b) p.reset();\n");
      text.append("    first[0]++;\n");
    }
    return text + "    q.reset();\n    first[0]++; // BUG: UseAfterReclaim\n  }\n}\n";
  }

  /** A chain of calls, the caller first, that lends and reclaims only at the bottom. */
  static String chain(int depth) {
    StringBuilder text = new StringBuilder(HEAD);
    text.append("  void run() {\n    float[] v = take0();\n    end0();\n");
    text.append("    v[0]++; // BUG: UseAfterReclaim\n  }\n");
    for (int i = 0; i < depth; i++) {
      text.append("  float[] take%d() { return take%d(); }\n".formatted(i, i + 1));
      text.append("  void end%d() { end%d(); }\n".formatted(i, i + 1));
    }
    text.append("  float[] take%d() { return pool.obtainOrThrow(); }\n".formatted(depth));
    return text + "  void end%d() { pool.reset(); }\n}\n".formatted(depth);
  }

  /** A method whose fault hangs on so many paired conditions that no order of them is compact. */
  static String tangle(int pairs) {
    StringBuilder text = new StringBuilder(HEAD);
    StringBuilder parameters = new StringBuilder("int unused");
    StringBuilder firstTests = new StringBuilder();
    StringBuilder condition = new StringBuilder("false");
    for (int i = 0; i < pairs; i++) {
      parameters.append(", boolean a%d, boolean b%d".formatted(i, i));
      firstTests.append("    if (a%d) n++;\n".formatted(i));
      condition.append(" || (a%d && b%d)".formatted(i, i));
    }
    text.append("  void tangled(").append(parameters).append(") {\n").append(firstTests);
    text.append("    float[] v = pool.obtainOrThrow();\n");
    return text + "    if (" + condition + ") pool.reset();\n    v[0]++;\n  }\n}\n";
  }
}
