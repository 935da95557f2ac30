package dev.tenure.checks.contract;

import org.jspecify.annotations.Nullable;

/**
 * What the analyses need to know of a field.
 *
 * @param contract effects that describe the field's value, in which it is the result
 * @param barren whether it is a container of things that cannot carry a loan in this build
 */
public record FieldFacts(String name, TypeFacts type, Contract contract, boolean barren) {
  /** The name under which an inner object holds its enclosing one. */
  public static final String OUTER = "#outer";

  /** The prefix of the names under which a closure or local class holds captured variables. */
  public static final String CAPTURED = "#val$";

  /** The suffix of a name that stands for what a getter last returned. */
  public static final String GETTER = "$get";

  /** A field that javac adds, or one that exists only in the analysis. */
  public static FieldFacts hidden(String name, TypeFacts type) {
    return new FieldFacts(name, type, Contract.NOTHING, false);
  }

  public boolean mayHoldLoans() {
    return contract.has(Verb.BORROWS_FROM);
  }

  /** The sibling field whose loans this one holds, if it names one. */
  public @Nullable String lenderField() {
    for (Effect effect : contract.effects()) {
      if (effect.verb() == Verb.BORROWS_FROM && effect.operand(0).depth() > 0) {
        return effect.operand(0).lastStep();
      }
    }
    return null;
  }

  public boolean acceptsFailure() {
    return contract.has(Verb.ACCEPTS);
  }

  /** The capacity of the lender in this field, if it is known. */
  public @Nullable Long capacity() {
    for (Effect effect : contract.effects()) {
      if (effect.verb() == Verb.CAPACITY && effect.operand(0).root() == Term.Root.NUMBER) {
        return (long) effect.operand(0).number();
      }
    }
    return null;
  }
}
