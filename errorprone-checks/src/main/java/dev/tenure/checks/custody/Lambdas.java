package dev.tenure.checks.custody;

import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Routine;
import dev.tenure.checks.javac.MethodInfo;
import java.util.IdentityHashMap;

/** Runs each lambda of a body by itself, once, to see what it does whenever it is called. */
final class Lambdas {
  private final Program program;
  private final Code code;
  private final Body body;
  private final IdentityHashMap<Routine, Contract> contracts = new IdentityHashMap<>();

  Lambdas(Program program, Code code, Body body) {
    this.program = program;
    this.code = code;
    this.body = body;
  }

  /** The contract of a lambda, in which the captured variables follow the arguments. */
  Contract of(Routine lambda) {
    Contract contract = contracts.get(lambda);
    if (contract == null) {
      contract = Run.follow(program, code, body, lambda, this).contract();
      contracts.put(lambda, contract);
    }
    return contract;
  }

  /** Whether a lambda or a method reference may release one of its captures, or hand it on. */
  boolean mayTake(Op.Bind closure, int capture) {
    Routine lambda = closure.lambda();
    if (lambda != null) {
      return takes(of(lambda), Term.argument(lambda.parameters().size() + capture));
    }
    return !(closure.method() instanceof MethodInfo method)
        || takes(program.callOf(method, null, true, true).contract(), Term.THIS);
  }

  private static boolean takes(Contract contract, Term root) {
    if (contract.equals(Unknown.CONTRACT)) {
      return true;
    }
    for (Effect effect : contract.effects()) {
      boolean takes =
          switch (effect.verb()) {
            case RELEASES, FREES -> effect.operand(0).startsAt(root);
            case ADOPTS, STORES, ADDS, RETURNS -> effect.operand(0).equals(root);
            default -> false;
          };
      if (takes) {
        return true;
      }
    }
    return false;
  }
}
