package dev.tenure.checks.differential;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What may be written at one place of a method: the variables in scope and the ways out. */
final class Place {
  final Inputs inputs;

  /** The labels of the loops that a jump may leave, outermost first. */
  final List<String> loops = new ArrayList<>();

  /** The ways to spell the frame allocator in the class's field; none in a static method. */
  List<String> ownFrame = List.of();

  @Nullable Type result;
  boolean mayReturn = true;

  /** How many blocks lie around it. */
  int depth;

  /** How many calls lie between it and the first method. */
  int calls;

  private final List<Variable> variables = new ArrayList<>();

  Place(Inputs inputs) {
    this.inputs = inputs;
  }

  /** The start of a block that stands here and has these variables too. */
  Place inner(Variable... more) {
    Place inner = new Place(inputs);
    inner.loops.addAll(loops);
    inner.ownFrame = ownFrame;
    inner.result = result;
    inner.mayReturn = mayReturn;
    inner.depth = depth + 1;
    inner.calls = calls;
    inner.variables.addAll(variables);
    inner.variables.addAll(List.of(more));
    return inner;
  }

  /** A block that can only be left at its end. */
  Place closed(Variable... more) {
    Place inner = inner(more);
    inner.loops.clear();
    inner.mayReturn = false;
    return inner;
  }

  Place lambda(Variable... parameters) {
    Place inner = closed(parameters);
    inner.variables.removeIf(Variable::assignable);
    inner.mayReturn = true;
    inner.result = null;
    return inner;
  }

  /** The method of an anonymous class. It is a callee, so it may not sometimes free a block. */
  Place anonymous() {
    Place inner = lambda();
    inner.ownFrame = ownFrame.stream().filter(name -> !name.startsWith("this.")).toList();
    inner.variables.removeIf(each -> each.type() == Type.BLOCKS || each.type() == Type.RUNNABLE);
    inner.variables.replaceAll(
        each -> each.type() == Type.BLOCK ? new Variable(Type.SEGMENT, each.name(), false) : each);
    return inner;
  }

  boolean hasContainers() {
    return variables.stream().anyMatch(each -> each.type().isContainer());
  }

  Place withoutContainers() {
    variables.removeIf(each -> each.type().isContainer());
    return this;
  }

  void declare(Variable variable) {
    variables.add(variable);
  }

  /** The variables of these types, oldest first. */
  List<Variable> all(Type... types) {
    return variables.stream().filter(each -> Arrays.asList(types).contains(each.type())).toList();
  }

  List<Variable> assignable(Type... types) {
    return all(types).stream().filter(Variable::assignable).toList();
  }

  /** Whether an expression of this type can be written. */
  boolean has(Type type) {
    return switch (type) {
      case FRAME -> !ownFrame.isEmpty() || !all(Type.FRAME, Type.RIG).isEmpty();
      case ALLOCATOR -> has(Type.FRAME) || !all(Type.ALLOCATOR, Type.HEAP, Type.RING).isEmpty();
      default -> !all(type).isEmpty();
    };
  }
}
