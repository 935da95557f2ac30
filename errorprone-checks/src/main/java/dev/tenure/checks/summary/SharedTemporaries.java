package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Contracts;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.calls.Footprints;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Op;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Methods that fill a static temporary and return it, as in {@code return TMP.set(x, y)}. Each call
 * lends the temporary anew, and so may end the loan of the call before.
 */
final class SharedTemporaries {
  private SharedTemporaries() {}

  /** Whether an object is a plain one in a static field. */
  static boolean mayBeOne(Obj obj) {
    Obj holder = obj.holder();
    FieldFacts field = obj.field();
    return obj.owner() == Obj.Owner.STATIC
        && holder != null
        && holder.holder() == null
        && field != null
        && !field.name().startsWith("#")
        && field.type().traits() == 0;
  }

  /**
   * Whether a body sets the coordinates of the object in a field, or calls a modelled setter on it.
   */
  static boolean fills(Body body, FieldFacts field, Footprints footprints, Contracts contracts) {
    Set<Integer> registers = new HashSet<>();
    for (Op op : body.main().ops()) {
      if (op instanceof Op.Load load && field.equals(load.field())) {
        registers.add(load.target());
      } else if (op instanceof Op.Move move && registers.contains(move.source())) {
        registers.add(move.target());
      } else if (op instanceof Op.Store store
          && registers.contains(store.base().register())
          && store.field() != null
          && store.field().type().has(Trait.FLOATING)) {
        return true;
      } else if (op instanceof Op.Call call
          && call.receiver() != null
          && registers.contains(call.receiver().register())
          && !call.arguments().isEmpty()
          && footprints.of(call.callee()) == null
          && contracts.of(call.callee()).has(Verb.RETURNS, Term.THIS)) {
        return true;
      }
    }
    return false;
  }

  /** What such a method does, given the path of its temporary. */
  static List<Effect> lend(Term temporary) {
    return List.of(
        new Effect(Verb.RECLAIMS, List.of(temporary), List.of(), true, ""),
        Effect.of(Verb.LENDS, temporary, Term.RESULT));
  }
}
