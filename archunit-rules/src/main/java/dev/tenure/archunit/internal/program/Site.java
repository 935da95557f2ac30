package dev.tenure.archunit.internal.program;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** An instruction or parameter that matters to the rules. It also stands for the value it makes. */
public final class Site {
  /** What happens at a site. */
  public enum Kind {
    CALL,
    /**
     * A lambda or method reference. The member is its target; the operands are what it captures.
     */
    LAMBDA,
    NEW,
    READ,
    WRITE,
    CLASS_LITERAL,
    /** A string constant, which is the site's name. */
    STRING,
    /** A cast or an {@code instanceof}. */
    TYPE_TEST,
    NEW_ARRAY,
    ARRAY_LOAD,
    ARRAY_STORE,
    RETURN,
    PARAMETER
  }

  /** Dispatch: whether there is a receiver, and whether its class picks the method. */
  private enum Binding {
    STATIC,
    EXACT,
    VIRTUAL
  }

  private final Routine routine;
  private final AbstractInsnNode instruction;
  private final int index;
  private final int line;
  private Kind kind = Kind.PARAMETER;
  private Binding binding = Binding.STATIC;
  private String owner = "";
  private String name = "";
  private String descriptor = "";

  Site(Routine routine, AbstractInsnNode instruction, int index, int line) {
    this.routine = routine;
    this.instruction = instruction;
    this.index = index;
    this.line = line;
  }

  /** The site for an instruction, or null if it does not matter. */
  static @Nullable Site decode(Routine routine, AbstractInsnNode node, int index, int line) {
    Site site = new Site(routine, node, index, line);
    int opcode = node.getOpcode();
    if (node instanceof MethodInsnNode call) {
      site.bind(opcode == Opcodes.INVOKESTATIC, opcode == Opcodes.INVOKESPECIAL);
      return site.is(Kind.CALL, call.owner, call.name, call.desc);
    } else if (node instanceof FieldInsnNode field) {
      site.bind(opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC, true);
      boolean read = opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD;
      return site.is(read ? Kind.READ : Kind.WRITE, field.owner, field.name, field.desc);
    } else if (node instanceof TypeInsnNode type) {
      Kind kind =
          switch (opcode) {
            case Opcodes.NEW -> Kind.NEW;
            case Opcodes.ANEWARRAY -> Kind.NEW_ARRAY;
            default -> Kind.TYPE_TEST;
          };
      return site.is(kind, type.desc, "", "");
    } else if (node instanceof InvokeDynamicInsnNode dynamic
        && dynamic.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        && dynamic.bsmArgs[1] instanceof Handle target) {
      int tag = target.getTag();
      site.bind(
          tag == Opcodes.H_INVOKESTATIC,
          tag == Opcodes.H_INVOKESPECIAL || tag == Opcodes.H_NEWINVOKESPECIAL);
      return site.is(Kind.LAMBDA, target.getOwner(), target.getName(), target.getDesc());
    } else if (node instanceof LdcInsnNode constant) {
      if (constant.cst instanceof Type type && type.getSort() == Type.OBJECT) {
        return site.is(Kind.CLASS_LITERAL, type.getInternalName(), "", "");
      }
      return constant.cst instanceof String text ? site.is(Kind.STRING, "", text, "") : null;
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      return site.is(Kind.ARRAY_STORE, "", "", "");
    }
    return switch (opcode) {
      case Opcodes.AALOAD -> site.is(Kind.ARRAY_LOAD, "", "", "");
      case Opcodes.ARETURN -> site.is(Kind.RETURN, "", "", "");
      case Opcodes.MULTIANEWARRAY -> site.is(Kind.NEW_ARRAY, "", "", "");
      default -> null;
    };
  }

  private void bind(boolean isStatic, boolean exact) {
    binding = isStatic ? Binding.STATIC : exact ? Binding.EXACT : Binding.VIRTUAL;
  }

  private Site is(Kind kind, String internalOwner, String name, String descriptor) {
    this.kind = kind;
    this.owner =
        internalOwner.startsWith("[") ? "java.lang.Object" : internalOwner.replace('/', '.');
    this.name = name;
    this.descriptor = descriptor;
    return this;
  }

  public Routine routine() {
    return routine;
  }

  public Kind kind() {
    return kind;
  }

  /** The type that the instruction names, which may inherit the member. */
  public String owner() {
    return owner;
  }

  public String name() {
    return name;
  }

  public String descriptor() {
    return descriptor;
  }

  public boolean isStatic() {
    return binding == Binding.STATIC;
  }

  public boolean isVirtual() {
    return binding == Binding.VIRTUAL;
  }

  /** Whether it calls a method or refers to one. */
  public boolean invokes() {
    return kind == Kind.CALL || kind == Kind.LAMBDA;
  }

  /** Whether it is a {@code new} or a constructor reference. */
  public boolean constructs() {
    return kind == Kind.NEW || (kind == Kind.LAMBDA && name.equals("<init>"));
  }

  /** The functional interface of a lambda. */
  public String lambdaType() {
    return Type.getReturnType(((InvokeDynamicInsnNode) instruction).desc).getClassName();
  }

  /** The types of the callee's parameters, the receiver first. */
  public List<String> parameterTypes() {
    return Routine.parameterTypes(isStatic() ? null : owner, descriptor);
  }

  /** The declared type of the value that the site makes, or of the field that it writes. */
  public String valueType() {
    return switch (kind) {
      case CALL -> Type.getReturnType(descriptor).getClassName();
      case LAMBDA -> lambdaType();
      case READ, WRITE -> Type.getType(descriptor).getClassName();
      case NEW -> owner;
      case PARAMETER -> routine.parameterTypes().get(position());
      default -> "java.lang.Object";
    };
  }

  /** Which parameter this is; the receiver is 0. */
  public int position() {
    return -index - 1;
  }

  /** The sites in the same routine whose value may be this operand; the receiver is 0. */
  public List<Site> operand(int position) {
    return routine.values().operand(this, position);
  }

  /** Whether the receiver is {@code this}. */
  public boolean isOnThis() {
    return !isStatic()
        && !routine.isStatic()
        && operand(0).equals(List.of(routine.parameters().get(0)));
  }

  public int operandCount() {
    return switch (kind) {
      case CALL -> Type.getArgumentCount(descriptor) + (isStatic() ? 0 : 1);
      case LAMBDA -> Type.getArgumentCount(((InvokeDynamicInsnNode) instruction).desc);
      case READ -> isStatic() ? 0 : 1;
      case WRITE -> isStatic() ? 1 : 2;
      case RETURN -> 1;
      case ARRAY_LOAD -> 2;
      case ARRAY_STORE -> 3;
      default -> 0;
    };
  }

  /** Where the same routine uses this site's value. */
  public List<Use> uses() {
    return routine.values().uses(this);
  }

  /** The place as ArchUnit writes it, which IDEs link and frozen rules match without its line. */
  public String location() {
    return "(" + routine.sourceFile() + ":" + line + ")";
  }

  /** The type or member that is named, for a message. */
  public String target() {
    if (name.isEmpty() || name.equals("<init>")) {
      return owner;
    }
    return owner + "." + name + (invokes() ? "()" : "");
  }

  String signature() {
    return name + descriptor;
  }

  AbstractInsnNode instruction() {
    return instruction;
  }

  int index() {
    return index;
  }
}
