package dev.tenure.checks.counting;

import static dev.tenure.checks.counting.Draft.braced;

/** A variable that owns a block under a flag, and otherwise holds null or the caller's block. */
final class OptionalBlock implements Resource {
  private final Draft draft;
  private final String name;
  private final String flag;
  private final String otherwise;

  OptionalBlock(Draft draft) {
    this.draft = draft;
    this.name = draft.name("maybe");
    this.flag = draft.ownFlag();
    this.otherwise = draft.oneOf("null", "lent");
  }

  @Override
  public String acquire() {
    String fresh = SingleBlock.fresh(draft);
    if (draft.below(2) == 0) {
      return "Block %s = %s ? %s : %s;\n".formatted(name, flag, fresh, otherwise);
    }
    return "Block %s = %s;\n".formatted(name, otherwise)
        + braced("if (" + flag + ")", "%s = %s;\n".formatted(name, fresh));
  }

  @Override
  public String work() {
    return braced("if (" + name + " != null)", name + ".touch();\n");
  }

  @Override
  public String release() {
    String owned = draft.oneOf(flag, name + " != " + otherwise);
    return braced("if (" + owned + ")", "heap.release(%s);\n".formatted(name));
  }
}
