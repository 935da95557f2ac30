package dev.tenure.checks.custody;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import java.util.List;

/** What stands in a contract where nothing is known. */
public final class Unknown {
  /** The contract of a call that may do anything with its receiver and its arguments. */
  public static final Contract CONTRACT =
      new Contract(
          List.of(
              Effect.of(Verb.ADOPTS, Term.of(Term.Root.ARGS, 0)),
              Effect.of(Verb.ADOPTS, Term.THIS),
              Effect.of(Verb.CHANGES, Term.of(Term.Root.ARGS, 0)),
              Effect.of(Verb.CHANGES, Term.THIS)));

  /** A value of which nothing is known, and another each time that it is named. */
  public static final Term VALUE = Term.of(Term.Root.TEMPORARY, 0);

  private Unknown() {}
}
