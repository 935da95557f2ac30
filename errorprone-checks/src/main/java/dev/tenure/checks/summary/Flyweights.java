package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Operand;
import java.util.HashSet;
import java.util.Set;

/**
 * Helper objects that a method points at an address and then reads through, as in {@code
 * quad.setup(address); return normalOf(quad)}. Each user points such a helper anew, so the address
 * that stays in it is never followed again, and callers are not told of it.
 */
final class Flyweights {
  private Flyweights() {}

  /** Whether an effect puts an argument in a struct, or a raw address in any other helper. */
  static boolean points(Effect effect, Obj helper) {
    if (effect.verb() != Verb.STORES
        || effect.operand(0).root() != Term.Root.ARGUMENT
        || effect.operand(0).depth() > 0) {
      return false;
    }
    FieldFacts target = helper.type().field(effect.operand(1).lastStep());
    return helper.has(Trait.MEMORY) || (target != null && target.type().has(Trait.INTEGER));
  }

  /** Whether a body calls a method of the object in a field, and then asks it or hands it on. */
  static boolean isReadThrough(FieldFacts field, Body body) {
    Set<Integer> registers = new HashSet<>();
    boolean isPointed = false;
    for (Op op : body.main().ops()) {
      if (op instanceof Op.Load load && field.equals(load.field())) {
        registers.add(load.target());
      } else if (op instanceof Op.Call call) {
        Operand receiver = call.receiver();
        boolean isReceiver = receiver != null && registers.contains(receiver.register());
        boolean isArgument =
            call.arguments().stream().anyMatch(each -> registers.contains(each.register()));
        TypeFacts result = call.callee().result();
        boolean isChained = isReceiver && field.type().isSubtypeOf(result);
        boolean asks =
            isReceiver
                && !isChained
                && !result.name().equals("void")
                && !field.type().has(Trait.MEMORY);
        if (isChained) {
          registers.add(call.target());
        }
        if (isPointed && (isArgument || asks)) {
          return true;
        }
        isPointed |= isReceiver;
      }
    }
    return false;
  }
}
