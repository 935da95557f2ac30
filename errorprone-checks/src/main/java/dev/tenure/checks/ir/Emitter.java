package dev.tenure.checks.ir;

import com.sun.source.tree.Tree;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;

/** Registers, labels and the instruction list that lowering appends to. */
final class Emitter {
  final Catalog catalog;
  final List<TypeFacts> types = new ArrayList<>();
  final List<String> names = new ArrayList<>();
  final List<Routine> lambdas = new ArrayList<>();

  private final Source source;
  private final boolean keepsFloats;
  private final Map<Element, Integer> variables = new HashMap<>();
  private final Deque<Capture> open = new ArrayDeque<>();
  private List<Op> ops = new ArrayList<>();
  private int labels;

  /** How many calls have been emitted. */
  int calls;

  /** Those of the first 64 registers that were dereferenced since anything could have changed. */
  private long touched;

  /** The outer registers that a lambda under construction has read. */
  private record Capture(int firstRegister, Set<Integer> registers) {}

  Emitter(Catalog catalog, Source source, TypeInfo owner, boolean keepsFloats) {
    this.keepsFloats = keepsFloats;
    this.catalog = catalog;
    this.source = source;
    types.add(owner);
    names.add("this");
    temporary(catalog.primitive(TypeKind.VOID));
  }

  /** Whether a value of this type is lowered as just some number. */
  boolean skips(TypeFacts type) {
    return !keepsFloats && type.has(Trait.FLOATING);
  }

  Site site(Tree tree) {
    return new Site(source, tree, false, "");
  }

  Site endOf(Tree tree) {
    return new Site(source, tree, true, "");
  }

  Operand operand(int register, Tree tree) {
    return new Operand(register, site(tree));
  }

  void emit(Op op) {
    ops.add(op);
    if (op instanceof Op.Call || op instanceof Op.Unresolved) {
      calls++;
    }
    boolean inert =
        op instanceof Op.Define
            || op instanceof Op.Load
            || op instanceof Op.Compute
            || (op instanceof Op.Move move && types.get(move.target()).has(Trait.VALUE))
            || (op instanceof Op.Store store && store.value().register() == Body.UNKNOWN);
    touched = inert ? touched : 0;
  }

  void touch(Operand value) {
    long bit = value.register() < Long.SIZE ? 1L << value.register() : 0;
    if (value.register() != Body.THIS && (touched & bit) == 0) {
      ops.add(new Op.Touch(value));
      touched |= bit;
    }
  }

  /** The place of the next instruction in its list. */
  int position() {
    return ops.size();
  }

  /** Takes back the instructions from a position on. */
  void dropFrom(int position) {
    while (ops.size() > position) {
      ops.remove(ops.size() - 1);
    }
  }

  void dropIfIdle(int position, int firstLabel) {
    if (isIdle(ops, position, firstLabel)) {
      dropFrom(position);
    }
  }

  /** Whether instructions do nothing but jump, and to no label older than the given one. */
  static boolean isIdle(List<Op> ops, int position, int firstLabel) {
    for (int i = position; i < ops.size(); i++) {
      Op op = ops.get(i);
      if (!(op instanceof Op.Label || (op instanceof Op.Jump jump && jump.label() >= firstLabel))) {
        return false;
      }
    }
    return true;
  }

  /** Starts a nested instruction list; pass the result to {@link #end}. */
  List<Op> begin() {
    List<Op> outer = ops;
    ops = new ArrayList<>();
    touched = 0;
    return outer;
  }

  List<Op> end(List<Op> outer) {
    List<Op> inner = ops;
    ops = outer;
    touched = 0;
    return inner;
  }

  List<Op> beginLambda() {
    open.push(new Capture(types.size(), new LinkedHashSet<>()));
    return begin();
  }

  Routine endLambda(List<Op> outer, List<Integer> parameters) {
    Routine lambda = new Routine(parameters, List.copyOf(open.pop().registers()), end(outer));
    lambdas.add(lambda);
    return lambda;
  }

  int temporary(TypeFacts type) {
    types.add(type);
    names.add("");
    return types.size() - 1;
  }

  int declare(Element variable) {
    int register = temporary(catalog.type(variable.asType()));
    names.set(register, variable.getSimpleName().toString());
    variables.put(variable, register);
    return register;
  }

  /** The register of a variable of this method, or none for one that a local class captured. */
  int variable(Element variable) {
    Integer register = variables.get(variable);
    if (register == null) {
      return Op.NONE;
    }
    if (!open.isEmpty()) {
      for (Capture capture : open) {
        if (register < capture.firstRegister()) {
          capture.registers().add(register);
        }
      }
    }
    return register;
  }

  TypeInfo booleanType() {
    return catalog.primitive(TypeKind.BOOLEAN);
  }

  int define(TypeFacts type, Op.Origin origin) {
    int register = temporary(type);
    emit(new Op.Define(register, origin, null));
    return register;
  }

  int constant(TypeFacts type, Object value) {
    int register = temporary(type);
    emit(new Op.Define(register, Op.Origin.CONSTANT, value));
    return register;
  }

  int copy(TypeFacts type, int source) {
    int register = temporary(type);
    emit(new Op.Move(register, source, true));
    return register;
  }

  int compute(TypeFacts type, Op.Operator operator, int left, int right) {
    if (operator == Op.Operator.LESS && (left == Body.UNKNOWN || right == Body.UNKNOWN)) {
      return Body.UNKNOWN;
    }
    int register = temporary(type);
    emit(new Op.Compute(register, operator, left, right, ""));
    return register;
  }

  int load(Operand base, FieldFacts field, TypeFacts type) {
    int register = temporary(type);
    emit(new Op.Load(register, base, field, Op.NONE));
    return register;
  }

  int element(Operand base, int key, TypeFacts type) {
    int register = temporary(type);
    emit(new Op.Load(register, base, null, key));
    return register;
  }

  /** Stores a value with no assignment in the source. */
  void hold(int holder, String name, int value, Tree tree) {
    Site site = site(tree);
    FieldFacts field = FieldFacts.hidden(name, types.get(value));
    emit(
        new Op.Store(
            new Operand(holder, site), field, Op.NONE, new Operand(value, site), site, true));
  }

  int newLabel() {
    return labels++;
  }

  void place(int label) {
    emit(new Op.Label(label));
  }

  void jump(int label) {
    emit(new Op.Jump(Op.NONE, true, label));
  }

  void jumpIf(int condition, boolean when, int label) {
    emit(new Op.Jump(condition, when, label));
  }
}
