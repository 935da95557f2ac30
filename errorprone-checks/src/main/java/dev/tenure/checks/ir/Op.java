package dev.tenure.checks.ir;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.TypeFacts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An instruction. Jumps only go forward; loops and try statements nest their instructions, so that
 * the solver can repeat a body and route every way out through a finally block.
 */
public sealed interface Op {
  /** No register. */
  int NONE = -1;

  /** Where the value of a {@link Define} comes from. */
  enum Origin {
    UNKNOWN,
    /** A new object or array. */
    NEW,
    NULL,
    /** A number, string, boolean, or the name of an enum constant or class. */
    CONSTANT,
    /** The holder of the static fields of the register's type. */
    STATICS,
    /** How many times the innermost loop has run. */
    ITERATION
  }

  /** What a {@link Compute} does. */
  enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    /** Bitwise or logical, by the type. */
    AND,
    OR,
    XOR,
    NOT,
    LESS,
    EQUAL,
    /** Whether the left operand has the type of the right one's register. */
    INSTANCE_OF,
    /** Any other pure operator; the detail tells them apart. */
    OTHER
  }

  /** Gives a register a value that comes from no other. */
  record Define(int target, Origin origin, @Nullable Object constant) implements Op {}

  /** Copies a value. If it declares the target, no path sees an earlier value of it. */
  record Move(int target, int source, boolean declares) implements Op {}

  /** Applies an operator. */
  record Compute(int target, Operator operator, int left, int right, String detail) implements Op {}

  /** Reads a field, or with no field an element: the one at the key, or with no key any. */
  record Load(int target, Operand base, @Nullable FieldFacts field, int key) implements Op {}

  /** Writes a field or an element. It is implicit if the source shows no assignment. */
  record Store(
      Operand base, @Nullable FieldFacts field, int key, Operand value, Site site, boolean implicit)
      implements Op {}

  /** Dereferences a value. */
  record Touch(Operand value) implements Op {}

  /** Calls a method, or a constructor on a new object. */
  record Call(
      int target, Callee callee, @Nullable Operand receiver, List<Operand> arguments, Site site)
      implements Op {}

  /**
   * Code that javac could not resolve, which may do anything with its operands.
   *
   * @param name the method's simple name, "new" for a creation, or empty for an assignment
   * @param operands the receiver if it is a value, then the arguments; or the assigned value
   */
  record Unresolved(int target, String name, List<Operand> operands, Site site) implements Op {}

  /** Makes the new object in a register callable: as a lambda, or as a method bound to a value. */
  record Bind(
      int target, @Nullable Routine lambda, @Nullable Callee method, int receiver, Site site)
      implements Op {}

  /** Takes a monitor. */
  record Lock(Site site) implements Op {}

  /** Jumps if a boolean has the given value; with no register, always. */
  record Jump(int condition, boolean when, int label) implements Op {}

  /** Where jumps arrive. */
  record Label(int label) implements Op {}

  /**
   * Runs the head and the body again and again, until they jump out.
   *
   * @param count how often it runs if that is a constant, else -1
   * @param nesting how many loops deep the deepest nest through this one is
   * @param firstRegister registers below this one were declared outside the loop
   */
  record Loop(List<Op> head, List<Op> body, long count, int nesting, int firstRegister, Site site)
      implements Op {}

  /**
   * A try statement; try-with-resources closes in its cleanup.
   *
   * @param callsNothing whether it has handlers although its body makes no call
   */
  record Try(List<Op> body, List<Handler> handlers, List<Op> cleanup, boolean callsNothing)
      implements Op {}

  /** One catch clause. */
  record Handler(List<TypeFacts> types, int register, List<Op> body) {}

  /** Leaves the routine, normally or by throwing the value. */
  record Exit(@Nullable Operand value, boolean thrown, Site site) implements Op {}
}
