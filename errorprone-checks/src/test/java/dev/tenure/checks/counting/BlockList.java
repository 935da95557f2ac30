package dev.tenure.checks.counting;

import static dev.tenure.checks.counting.Draft.braced;

/** A list that owns its elements. */
final class BlockList implements Resource {
  private final Draft draft;
  private final String name;

  BlockList(Draft draft) {
    this.draft = draft;
    this.name = draft.name("list");
  }

  @Override
  public String acquire() {
    return "List<Block> %s = new ArrayList<>();\n".formatted(name) + add();
  }

  @Override
  public String work() {
    return switch (draft.below(4)) {
      case 0 -> add();
      case 1 -> release() + name + ".clear();\n" + add();
      case 2 -> add() + releaseFirst();
      default -> touch();
    };
  }

  private String touch() {
    return forEach("%s.touch();\n");
  }

  @Override
  public String release() {
    return switch (draft.below(3)) {
      case 0 -> name + ".forEach(heap::release);\n";
      case 1 -> braced("while (!" + name + ".isEmpty())", releaseFirst());
      default -> forEach("heap.release(%s);\n");
    };
  }

  private String add() {
    return "%s.add(%s);\n".formatted(name, SingleBlock.fresh(draft));
  }

  private String releaseFirst() {
    return "heap.release(%s.remove(0));\n".formatted(name);
  }

  private String forEach(String statement) {
    String each = draft.name("each");
    return braced("for (Block %s : %s)".formatted(each, name), statement.formatted(each));
  }
}
