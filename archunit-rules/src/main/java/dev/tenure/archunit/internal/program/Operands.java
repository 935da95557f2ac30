package dev.tenure.archunit.internal.program;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Links each operand in one method to the instructions that made it, through locals and casts. */
public final class Operands {
  /** Stands for a parameter among the instructions that make values. */
  public static final class Parameter extends InsnNode {
    private final int position;
    private final Type type;

    private Parameter(int position, Type type) {
      super(Opcodes.NOP);
      this.position = position;
      this.type = type;
    }

    /** The receiver is 0. */
    public int position() {
      return position;
    }

    public Type declaredType() {
      return type;
    }
  }

  private final InsnList code;
  private final Map<AbstractInsnNode, List<? extends SourceValue>> traced;
  private final Map<AbstractInsnNode, List<List<AbstractInsnNode>>> makers = new HashMap<>();
  private @Nullable Map<AbstractInsnNode, List<AbstractInsnNode>> users;

  /** Analyses a method of the class with this internal name. */
  public Operands(String owner, MethodNode method) {
    Tracer tracer = new Tracer();
    try {
      new Analyzer<>(tracer).analyze(owner, method);
    } catch (AnalyzerException e) {
      throw new IllegalStateException(
          "The bytecode of " + owner + "." + method.name + " is not valid", e);
    }
    code = method.instructions;
    traced = tracer.operands;
  }

  /** For each operand of an instruction, what may have made it. The receiver is first. */
  public List<List<AbstractInsnNode>> of(AbstractInsnNode user) {
    List<List<AbstractInsnNode>> all = makers.get(user);
    if (all == null) {
      all = new ArrayList<>();
      for (SourceValue value : traced.getOrDefault(user, List.of())) {
        all.add(inOrder(value));
      }
      makers.put(user, all);
    }
    return all;
  }

  /** What may have made each operand that has several makers, as after an {@code if}. */
  public List<List<AbstractInsnNode>> merges() {
    List<List<AbstractInsnNode>> merges = new ArrayList<>();
    for (List<? extends SourceValue> values : traced.values()) {
      for (SourceValue value : values) {
        if (value.insns.size() > 1) {
          merges.add(inOrder(value));
        }
      }
    }
    return merges;
  }

  private List<AbstractInsnNode> inOrder(SourceValue value) {
    if (value.insns.size() == 1) {
      return List.of(value.insns.iterator().next());
    }
    List<AbstractInsnNode> sorted = new ArrayList<>(value.insns);
    sorted.sort(
        Comparator.comparingInt(
            node ->
                node instanceof Parameter parameter
                    ? Integer.MIN_VALUE + parameter.position
                    : code.indexOf(node)));
    return sorted;
  }

  public List<AbstractInsnNode> makers(AbstractInsnNode user, int position) {
    List<List<AbstractInsnNode>> all = of(user);
    return position >= 0 && position < all.size() ? all.get(position) : List.of();
  }

  /** What made the last operand, which for a store is the value. */
  public List<AbstractInsnNode> lastMakers(AbstractInsnNode user) {
    return makers(user, of(user).size() - 1);
  }

  public List<AbstractInsnNode> users(AbstractInsnNode maker) {
    if (users == null) {
      users = new HashMap<>();
      for (AbstractInsnNode user : code) {
        for (SourceValue value : traced.getOrDefault(user, List.of())) {
          for (AbstractInsnNode each : value.insns) {
            users.computeIfAbsent(each, unused -> new ArrayList<>()).add(user);
          }
        }
      }
    }
    return users.getOrDefault(maker, List.of());
  }

  /** The analyser visits an instruction again when an operand grows, so the last visit is kept. */
  private static final class Tracer extends SourceInterpreter {
    final Map<AbstractInsnNode, List<? extends SourceValue>> operands = new HashMap<>();
    private int nextParameter;

    Tracer() {
      super(Opcodes.ASM9);
    }

    @Override
    public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
      return new SourceValue(type.getSize(), new Parameter(nextParameter++, type));
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
      if (instruction.getOpcode() == Opcodes.CHECKCAST) {
        return value;
      }
      operands.put(instruction, List.of(value));
      return super.unaryOperation(instruction, value);
    }

    @Override
    public SourceValue binaryOperation(
        AbstractInsnNode instruction, SourceValue first, SourceValue second) {
      operands.put(instruction, List.of(first, second));
      return super.binaryOperation(instruction, first, second);
    }

    @Override
    public @Nullable SourceValue ternaryOperation(
        AbstractInsnNode instruction, SourceValue first, SourceValue second, SourceValue third) {
      operands.put(instruction, List.of(first, second, third));
      return super.ternaryOperation(instruction, first, second, third);
    }

    @Override
    public SourceValue naryOperation(
        AbstractInsnNode instruction, List<? extends SourceValue> values) {
      operands.put(instruction, values);
      return super.naryOperation(instruction, values);
    }
  }
}
