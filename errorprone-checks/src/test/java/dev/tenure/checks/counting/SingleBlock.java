package dev.tenure.checks.counting;

import static dev.tenure.checks.counting.Draft.braced;

import java.util.Set;

/** A block in a local variable, with the aliases, factories and helpers that handle it. */
final class SingleBlock implements Resource {
  private final Draft draft;
  private final String name;

  SingleBlock(Draft draft) {
    this.draft = draft;
    this.name = draft.name("block");
  }

  /** An expression that gives a new block. */
  static String fresh(Draft draft) {
    if (draft.below(3) > 0) {
      return "heap.acquire()";
    }
    String body = "Block made = heap.acquire();\nmade.touch();\n";
    if (draft.slips()) {
      body += "made = heap.acquire();\n";
    }
    return draft.helper("Block", "Allocator heap", body + "return made;\n") + "(heap)";
  }

  @Override
  public String acquire() {
    return "Block %s = %s;\n".formatted(name, fresh(draft));
  }

  @Override
  public String work() {
    return switch (draft.below(4)) {
      case 0 -> draft.unlessForgotten(release()) + "%s = %s;\n".formatted(name, fresh(draft));
      case 1 -> releaseIf(String.valueOf(draft.slips()));
      default -> touch();
    };
  }

  private String touch() {
    return switch (draft.below(4)) {
      case 0 -> "%s(%s);\n".formatted(draft.helper("void", "Block it", "it.touch();\n"), name);
      default -> touchHere();
    };
  }

  /** Touches the block with no helper. */
  String touchHere() {
    return draft.below(3) == 0 ? throughAlias("%s.touch();\n") : name + ".touch();\n";
  }

  @Override
  public String release() {
    String plain = "heap.release(%s);\n".formatted(name);
    return switch (draft.below(7)) {
      case 0 -> throughAlias("heap.release(%s);\n");
      case 1 -> {
        String body = "it.touch();\n" + draft.unlessForgotten("heap.release(it);\n");
        yield "%s(heap, %s);\n"
            .formatted(draft.helper("void", "Allocator heap, Block it", body), name);
      }
      case 2 -> releaseIf(String.valueOf(!draft.slips()));
      case 3 -> {
        String flag = draft.sharedFlag(Set.of());
        yield releaseIf(flag)
            + braced("if (%s%s)".formatted(draft.slips() ? "" : "!", flag), plain);
      }
      default -> plain;
    };
  }

  private String releaseIf(String condition) {
    String body = "it.touch();\n" + braced("if (last)", "heap.release(it);\n");
    String helper = draft.helper("void", "Allocator heap, Block it, boolean last", body);
    return "%s(heap, %s, %s);\n".formatted(helper, name, condition);
  }

  private String throughAlias(String statement) {
    String alias = draft.name("alias");
    String value =
        draft.below(2) == 0
            ? name
            : "%s(%s)".formatted(draft.helper("Block", "Block it", "return it;\n"), name);
    return "Block %s = %s;\n".formatted(alias, value) + statement.formatted(alias);
  }
}
