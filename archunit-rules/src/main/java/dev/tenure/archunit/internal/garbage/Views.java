package dev.tenure.archunit.internal.garbage;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Recognises Tenure's refs, handles and views: small objects that a desktop JIT removes. */
final class Views {
  private final ClassPath classes;
  private final Map<String, Boolean> generated = new HashMap<>();

  Views(ClassPath classes) {
    this.classes = classes;
  }

  /** Whether a class is a pool, ref, handle or view, or is nested in one. */
  boolean isGenerated(String type) {
    return generated.computeIfAbsent(type, this::findGenerated);
  }

  private boolean findGenerated(String type) {
    ClassNode node = classes.find(type);
    return isView(type)
        || classes.isSubtype(type, "dev/tenure/pool/HandlePool")
        || (node != null && node.nestHostClass != null && findGenerated(node.nestHostClass));
  }

  /** Whether an allocation, which {@code maker} makes, is one of them. */
  boolean include(Allocation allocation, Method maker, AbstractInsnNode instruction) {
    return isView(allocation.type())
        || allocation.type().equals("dev/tenure/lifetime/Scope")
        || (allocation.type().equals(Allocations.SEGMENT)
            && (isGenerated(maker.owner.name) || maker.owner.name.startsWith("dev/tenure/")))
        || (allocation.cause() == Allocation.Cause.ITERATOR
            && (isGenerated(maker.owner.name) || isRuntimePool(maker.owner.name)))
        || (instruction.getOpcode() == Opcodes.NEW
            && classes.isSubtype(allocation.type(), "java/lang/Record")
            && onlyCarriesValues(maker, instruction));
  }

  private static boolean isRuntimePool(String type) {
    return type.startsWith("dev/tenure/pool/");
  }

  private boolean isView(String type) {
    return classes.hierarchy(type).stream()
            .anyMatch(each -> classes.isAnnotated(each, "dev.tenure.lifetime.View"))
        || classes.isSubtype(type, "dev/tenure/handle/Handle");
  }

  /** As in {@code pool.allocate(new Particle(x, y))}, where the pool copies the components. */
  private boolean onlyCarriesValues(Method in, AbstractInsnNode record) {
    List<AbstractInsnNode> uses =
        in.operands().users(record).stream()
            .filter(user -> !isConstructorOf(in, user, record))
            .toList();
    return !uses.isEmpty() && uses.stream().allMatch(user -> copies(in, user, record));
  }

  private static boolean isConstructorOf(Method in, AbstractInsnNode user, AbstractInsnNode made) {
    return user instanceof MethodInsnNode call
        && call.name.equals("<init>")
        && in.operands().makers(call, 0).contains(made);
  }

  private boolean copies(Method in, AbstractInsnNode user, AbstractInsnNode record) {
    if (!(user instanceof MethodInsnNode call)) {
      return false;
    }
    if (!call.name.equals("<init>")) {
      return isGenerated(call.owner);
    }
    return classes.isSubtype(call.owner, "java/lang/Record")
        && in.operands().makers(call, 0).stream()
            .allMatch(
                outer -> in.indexOf(outer) < in.indexOf(record) && onlyCarriesValues(in, outer));
  }
}
