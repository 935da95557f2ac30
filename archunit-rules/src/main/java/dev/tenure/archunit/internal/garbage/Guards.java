package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.garbage.ClassPath.Field;
import dev.tenure.archunit.internal.garbage.Graph.Edge;
import dev.tenure.archunit.internal.garbage.Slots.Part;
import dev.tenure.archunit.internal.garbage.Slots.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds the branches of a method that ask whether a slot is empty or too small. */
final class Guards {
  /**
   * A branch that tests a slot.
   *
   * @param lacking the edge on which the slot is empty or too small, if the test alone tells which
   * @param capacity whether it tests a capacity, which emptying the slot does not take away
   * @param original the slot that the tested one keeps a copy of
   */
  record Guard(
      int branch, Slot slot, @Nullable Edge lacking, boolean capacity, @Nullable Slot original) {
    Guard(int branch, Slot slot, @Nullable Edge lacking, boolean capacity) {
      this(branch, slot, lacking, capacity, null);
    }
  }

  private static final int MAX_TERM_DEPTH = 4;
  private static final Set<String> CAPACITIES =
      Set.of("capacity", "length", "remaining", "limit", "byteSize");

  private final Slots slots;
  private final Method method;
  private final List<Guard> found = new ArrayList<>();

  private Guards(Slots slots, Method method) {
    this.slots = slots;
    this.method = method;
  }

  static List<Guard> of(Slots slots, Method method) {
    Guards guards = new Guards(slots, method);
    for (AbstractInsnNode instruction : method.code()) {
      guards.read(instruction);
    }
    return guards.found;
  }

  private void read(AbstractInsnNode branch) {
    int opcode = branch.getOpcode();
    int at = method.indexOf(branch);
    NullTest test = NullTest.at(method, branch);
    if (test != null) {
      test.value().forEach(maker -> readNullTest(maker, test.isNull()));
    } else if (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IF_ACMPNE) {
      readMismatch(branch);
      found.addAll(new Markers(slots, method).at(branch));
      Edge leftIsLess =
          switch (opcode) {
            case Opcodes.IFLT, Opcodes.IFLE, Opcodes.IF_ICMPLT, Opcodes.IF_ICMPLE ->
                method.graph().edge(at, true);
            case Opcodes.IFGT, Opcodes.IFGE, Opcodes.IF_ICMPGT, Opcodes.IF_ICMPGE ->
                method.graph().edge(at, false);
            default -> null;
          };
      if (opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE) {
        Edge isZero = method.graph().edge(at, opcode == Opcodes.IFEQ);
        method.operands().makers(branch, 0).forEach(maker -> readCondition(maker, isZero));
      } else {
        readTerms(at, branch, /* subtracts= */ true, leftIsLess, 0);
      }
    }
  }

  private void readNullTest(AbstractInsnNode maker, Edge isNull) {
    Object holder = slots.holderOf(maker);
    add(new Slot(holder, Part.OBJECT), isNull);
    if (!(holder instanceof Field) && takesFromContainer(maker)) {
      slots.ofFirstOperand(method, maker, Part.CONTENTS).forEach(slot -> add(slot, isNull));
      readLookUp(slots.calleeOf(maker), isNull);
    }
  }

  /** A call of {@code Mesh find(String name) { return meshes.get(name); }} tests the container. */
  private void readLookUp(@Nullable Method lookUp, Edge isNull) {
    if (lookUp == null || !lookUp.hasCode()) {
      return;
    }
    for (AbstractInsnNode result : lookUp.results()) {
      if (takesFromContainer(result)) {
        slots.ofFirstOperand(lookUp, result, Part.CONTENTS).stream()
            .filter(slot -> slot.holder() instanceof Field)
            .forEach(slot -> add(slot, isNull));
      }
    }
  }

  private static boolean takesFromContainer(AbstractInsnNode maker) {
    return maker.getOpcode() == Opcodes.AALOAD
        || (maker instanceof MethodInsnNode call && Instructions.hasReceiver(call));
  }

  private void readCondition(AbstractInsnNode maker, Edge isZero) {
    Edge isNotZero = method.graph().opposite(isZero);
    Field field = slots.fieldRead(maker);
    String name = maker instanceof MethodInsnNode call ? call.name : "";
    if (field != null && field.descriptor().equals("Z")) {
      add(new Slot(field, Part.TRUE), isZero);
      add(new Slot(field, Part.FALSE), isNotZero);
    } else if (maker instanceof MethodInsnNode call && testsForNull(call)) {
      Edge isNull = name.equals("isNull") || name.equals("isEmpty") ? isNotZero : isZero;
      method.operands().makers(maker, 0).forEach(value -> readNullTest(value, isNull));
    } else if (name.equals("isEmpty") || name.equals("notEmpty") || name.startsWith("contains")) {
      Edge lacking = name.equals("isEmpty") ? isNotZero : isZero;
      slots.ofFirstOperand(method, maker, Part.CONTENTS).forEach(slot -> add(slot, lacking));
    } else {
      readTerm(isZero.from(), maker, null, 0);
      readQuery(slots.calleeOf(maker), isZero);
    }
  }

  private static boolean testsForNull(MethodInsnNode call) {
    return call.owner.equals("java/util/Optional")
        ? call.name.equals("isEmpty") || call.name.equals("isPresent")
        : call.owner.equals("java/util/Objects")
            && (call.name.equals("isNull") || call.name.equals("nonNull"));
  }

  /** A call of {@code boolean isFull() { return size == items.length; }} is the test inside it. */
  private void readQuery(@Nullable Method query, Edge isFalse) {
    if (query == null || !query.descriptor().endsWith(")Z") || !isOneTest(query)) {
      return;
    }
    for (Guard inner : of(slots, query)) {
      Edge lacking = inner.lacking();
      if (lacking != null) {
        lacking = leadsToFalse(query, lacking) ? isFalse : method.graph().opposite(isFalse);
      }
      if (inner.slot().holder() instanceof Field) {
        found.add(new Guard(isFalse.from(), inner.slot(), lacking, inner.capacity()));
      }
    }
  }

  private static boolean isOneTest(Method query) {
    return query.isLeaf()
        && Arrays.stream(query.code().toArray())
                .filter(each -> each instanceof JumpInsnNode && each.getOpcode() != Opcodes.GOTO)
                .count()
            == 1;
  }

  private static boolean leadsToFalse(Method query, Edge edge) {
    AbstractInsnNode next = query.at(edge.to());
    while (next.getOpcode() < 0) {
      next = next.getNext();
    }
    return next.getOpcode() == Opcodes.ICONST_0;
  }

  private void readTerms(
      int branch, AbstractInsnNode sum, boolean subtracts, @Nullable Edge small, int depth) {
    Edge large = small == null ? null : method.graph().opposite(small);
    for (AbstractInsnNode maker : method.operands().makers(sum, 0)) {
      readTerm(branch, maker, small, depth);
    }
    for (AbstractInsnNode maker : method.operands().makers(sum, 1)) {
      readTerm(branch, maker, subtracts ? large : small, depth);
    }
  }

  /** Reads one term of a comparison. The branch takes {@code small} when that term is small. */
  private void readTerm(int branch, AbstractInsnNode term, @Nullable Edge small, int depth) {
    int opcode = term.getOpcode();
    String name =
        term instanceof MethodInsnNode call && Instructions.hasReceiver(call)
            ? call.name
            : opcode == Opcodes.GETFIELD ? ((FieldInsnNode) term).name : "";
    if (opcode == Opcodes.ARRAYLENGTH || CAPACITIES.contains(name)) {
      for (Slot slot : slots.ofFirstOperand(method, term, Part.OBJECT)) {
        // An array that is too large may be replaced too, so the test does not tell the edge.
        found.add(new Guard(branch, slot, null, true));
      }
    } else if (name.equals("size")) {
      for (Slot slot : slots.ofFirstOperand(method, term, Part.CONTENTS)) {
        found.add(new Guard(branch, slot, small, false));
      }
    } else if (opcode >= Opcodes.IADD && opcode <= Opcodes.LCMP && depth < MAX_TERM_DEPTH) {
      boolean subtracts =
          opcode == Opcodes.ISUB || opcode == Opcodes.LSUB || opcode == Opcodes.LCMP;
      readTerms(branch, term, subtracts, small, depth + 1);
    }
    Field field = slots.fieldRead(term);
    if (field != null) {
      found.add(new Guard(branch, new Slot(field, Part.NUMBER), small, true));
    }
  }

  /**
   * The second test in {@code buffer == null || buffer.getWidth() != width} guards the same slot.
   */
  private void readMismatch(AbstractInsnNode branch) {
    int at = method.indexOf(branch);
    for (Guard first : List.copyOf(found)) {
      Edge isNull = first.lacking();
      if (isNull == null || first.slot().part() != Part.OBJECT || first.branch() == at) {
        continue;
      }
      for (boolean jumps : new boolean[] {true, false}) {
        Edge edge = method.graph().edge(at, jumps);
        if (edge.to() == isNull.to()
            && (meansDifferent(branch, jumps) || examines(branch, first.slot().holder()))) {
          found.add(new Guard(at, first.slot(), edge, false));
        }
      }
    }
  }

  private boolean meansDifferent(AbstractInsnNode branch, boolean jumps) {
    int opcode = branch.getOpcode();
    return switch (opcode) {
      case Opcodes.IF_ICMPNE, Opcodes.IF_ACMPNE -> jumps;
      case Opcodes.IF_ICMPEQ, Opcodes.IF_ACMPEQ -> !jumps;
      case Opcodes.IFEQ, Opcodes.IFNE ->
          method.operands().makers(branch, 0).stream()
              .anyMatch(
                  maker ->
                      (opcode == Opcodes.IFEQ) == jumps
                          ? maker.getOpcode() == Opcodes.INSTANCEOF
                              || (maker instanceof MethodInsnNode call
                                  && call.name.equals("equals"))
                          : maker.getOpcode() >= Opcodes.LCMP
                              && maker.getOpcode() <= Opcodes.DCMPG);
      default -> false;
    };
  }

  /** Whether it compares two numbers of which one comes from the holder's object. */
  private boolean examines(AbstractInsnNode branch, Object holder) {
    return method.operands().of(branch).size() == 2
        && method.operands().of(branch).stream()
            .flatMap(List::stream)
            .flatMap(term -> method.operands().makers(term, 0).stream())
            .anyMatch(object -> slots.holderOf(object).equals(holder));
  }

  private void add(Slot slot, Edge lacking) {
    found.add(new Guard(lacking.from(), slot, lacking, false));
  }
}
