package dev.tenure.checks.summary;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.flow.State;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Limit;
import dev.tenure.checks.flow.values.Obj;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says when something happens in terms that a caller can test: its own arguments and fields. */
final class Conditions {
  private static final int MAX_ATOMS = 12;

  private record Atom(Condition condition, int guard) {}

  private final Guards guards;
  private final List<Atom> atoms = new ArrayList<>();
  private @Nullable Atom result;

  /** Only a method that touches a lender is worth conditions on more than its arguments. */
  Conditions(State state, Relevance relevance, boolean touchesLender) {
    guards = state.guards;
    for (Obj obj : state.reachable()) {
      Term path = obj.path();
      if (state.predicates.isExamined(obj)
          && path != null
          && path.isDefinite()
          && guards.limits.allow(atoms.size() < MAX_ATOMS, Limit.CONTRACT)
          && (path.depth() == 0
              || relevance.isMadeForLoans(obj)
              || (touchesLender && path.depth() == 1))) {
        for (Condition.Question question : Condition.Question.values()) {
          int guard = state.predicates.initially(question, obj);
          if (guard != Guards.NEVER) {
            atoms.add(new Atom(new Condition(path, question, true), guard));
          }
        }
      }
    }
  }

  /** Lets later effects depend on a boolean result. */
  void resultIsTrueOn(int guard) {
    result = new Atom(new Condition(Term.RESULT, Condition.Question.TRUE, true), guard);
  }

  /** An effect that happens on some paths, out of those that matter to the caller. */
  Effect effect(Verb verb, List<Term> operands, int paths, int among, String via) {
    List<Condition> when = new ArrayList<>(0);
    int described = among;
    for (int i = 0; i <= atoms.size() && !guards.implies(described, paths); i++) {
      Atom atom = i < atoms.size() ? atoms.get(i) : verb == Verb.RETURNS ? null : result;
      if (atom == null) {
        break;
      }
      boolean holds = guards.meet(paths, atom.guard());
      int literal = holds ? atom.guard() : guards.not(atom.guard());
      if (guards.implies(paths, literal) && !guards.implies(described, literal)) {
        when.add(holds ? atom.condition() : atom.condition().negated());
        described = guards.and(described, literal);
      }
    }
    return new Effect(verb, operands, when, !guards.implies(described, paths), via);
  }

  /** The conditions on arguments under which the method never returns. */
  List<Effect> exits(int normal) {
    List<Effect> exits = new ArrayList<>(0);
    for (Atom atom : atoms) {
      boolean whenTrue = !guards.meet(normal, atom.guard());
      if (atom.condition().subject().depth() == 0
          && (whenTrue || guards.implies(normal, atom.guard()))) {
        exits.add(
            Effect.of(Verb.EXITS).onlyIf(whenTrue ? atom.condition() : atom.condition().negated()));
      }
    }
    return exits;
  }
}
