package dev.tenure.checks.counting;

import static dev.tenure.checks.counting.Draft.braced;

/**
 * An object of a class that owns two blocks: one that it acquires, and one that it may be given.
 */
final class Owner implements Resource {
  private final Draft draft;
  private final String name;
  private final String type;
  private final String cleanUp;
  private final boolean replaces;

  Owner(Draft draft) {
    this.draft = draft;
    this.name = draft.name("owner");
    this.type = draft.name("Owner");
    this.cleanUp = draft.oneOf("dispose", "close", "destroy", "cleanUp", "retire");
    this.replaces = draft.below(2) == 0;
  }

  @Override
  public String acquire() {
    boolean adopts = draft.below(2) == 0;
    draft.addMember(braced("static class " + type, members(adopts)));
    String arguments = adopts ? "heap, " + SingleBlock.fresh(draft) : "heap";
    // The allocator can judge only a method that runs.
    return "%s %s = new %s(%s);\n".formatted(type, name, type, arguments)
        + (replaces ? name + ".flip();\n" : "")
        + touch();
  }

  @Override
  public String work() {
    return replaces && draft.below(2) == 0 ? name + ".flip();\n" : touch();
  }

  private String touch() {
    return name + ".draw();\n";
  }

  @Override
  public String release() {
    return "%s.%s();\n".formatted(name, cleanUp);
  }

  private String members(boolean adopts) {
    String constructor =
        braced(
            type + (adopts ? "(Allocator heap, Block given)" : "(Allocator heap)"),
            "this.heap = heap;\nfront = %s;\nback = %s;\n"
                .formatted(SingleBlock.fresh(draft), adopts ? "given" : "heap.acquire()"));
    String releases =
        draft.unlessForgotten("heap.release(front);\n")
            + (adopts ? "heap.release(back);\n" : draft.unlessForgotten("heap.release(back);\n"))
            + (draft.slips() ? "heap.release(front);\n" : "");
    return "private final Allocator heap;\nprivate Block front;\nprivate Block back;\n"
        + constructor
        + braced("void draw()", "front.touch();\nback.touch();\n")
        + (replaces ? braced("void flip()", replacement()) : "")
        + braced("void " + cleanUp + "()", releases);
  }

  private String replacement() {
    return switch (draft.below(2)) {
      case 0 -> draft.unlessForgotten("heap.release(front);\n") + "front = heap.acquire();\n";
      default ->
          "Block old = front;\nfront = back;\nback = heap.acquire();\n"
              + draft.unlessForgotten("heap.release(old);\n");
    };
  }
}
