package dev.tenure.checks.differential;

import java.util.ArrayList;
import java.util.List;

/** The parameters that steer one method. Each is added when a branch first needs it. */
final class Inputs {
  private final Generator generator;
  private final List<Variable> all = new ArrayList<>();
  private int runsLeft;

  /** Inputs that together have at most so many values. */
  Inputs(Generator generator, int runs) {
    this.generator = generator;
    this.runsLeft = runs;
  }

  List<Variable> all() {
    return all;
  }

  boolean afford(int values) {
    return values <= runsLeft;
  }

  Variable add(Type type) {
    runsLeft /= type.values;
    Variable input = generator.variable(type, false);
    all.add(input);
    return input;
  }

  /** Mostly a flag that is in use already, so that branches are correlated. */
  Variable flag() {
    List<Variable> flags = all.stream().filter(input -> input.type() == Type.FLAG).toList();
    boolean another = flags.size() < 3 && afford(2) && generator.chance(30);
    return flags.isEmpty() || another ? add(Type.FLAG) : generator.pick(flags);
  }

  /** Allows no more, because a call has been written with those there are. */
  void seal() {
    flag();
    runsLeft = 0;
  }
}
