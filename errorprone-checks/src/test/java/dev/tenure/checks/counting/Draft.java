package dev.tenure.checks.counting;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** A program that is being written: its random choices, names, flags and helpers. */
final class Draft {
  static final int NO_SLIP = -1;

  private final Random random;
  private final int slipAt;
  private final List<String> flags = new ArrayList<>();
  private final List<String> sharedFlags = new ArrayList<>();
  private final StringBuilder members = new StringBuilder();
  private int chances;
  private int names;

  /** A draft that makes a mistake at its chance number {@code slipAt}, counted from 0. */
  Draft(long seed, int slipAt) {
    this.random = new Random(seed);
    this.slipAt = slipAt;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  String oneOf(String... texts) {
    return texts[below(texts.length)];
  }

  /** Offers a chance for a mistake, and says whether to make it. */
  boolean slips() {
    return chances++ == slipAt;
  }

  /** The statement, unless the mistake is to forget it. */
  String unlessForgotten(String statement) {
    return slips() ? "" : statement;
  }

  int chances() {
    return chances;
  }

  String name(String stem) {
    return stem + names++;
  }

  /** A boolean parameter that no other condition tests. */
  String ownFlag() {
    String flag = name("flag");
    flags.add(flag);
    return flag;
  }

  /** A boolean parameter that other conditions may test too, but none of the decided ones. */
  String sharedFlag(Set<String> decided) {
    List<String> open = sharedFlags.stream().filter(flag -> !decided.contains(flag)).toList();
    if (open.size() >= 2 || (!open.isEmpty() && random.nextBoolean())) {
      return open.get(below(open.size()));
    }
    String flag = ownFlag();
    sharedFlags.add(flag);
    return flag;
  }

  List<String> flags() {
    return flags;
  }

  void addMember(String text) {
    members.append('\n').append(text);
  }

  /** Adds a static method, and gives its name. */
  String helper(String type, String parameters, String body) {
    String name = name("helper");
    addMember(braced("static %s %s(%s)".formatted(type, name, parameters), body));
    return name;
  }

  String members() {
    return members.toString();
  }

  static String braced(String head, String body) {
    return head + " {\n" + body.indent(2) + "}\n";
  }
}
