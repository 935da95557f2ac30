package dev.tenure.checks.flow.calls;

import com.sun.source.tree.IdentifierTree;
import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import org.jspecify.annotations.Nullable;

/** One call, with its operands evaluated. */
public final class Invocation {
  final Callee callee;
  public final @Nullable Value receiver;
  final Site receiverSite;
  public final Value[] arguments;
  final Site[] argumentSites;

  /** The static type of the call, which knows more than an erased signature. */
  final TypeFacts resultType;

  final Site site;

  public Invocation(
      Callee callee,
      @Nullable Value receiver,
      Site receiverSite,
      Value[] arguments,
      Site[] argumentSites,
      TypeFacts resultType,
      Site site) {
    this.callee = callee;
    this.receiver = receiver;
    this.receiverSite = receiverSite;
    this.arguments = arguments;
    this.argumentSites = argumentSites;
    this.resultType = resultType;
    this.site = site;
  }

  /** Whether the receiver is {@code this}, and not written as {@code super}. */
  boolean isOnThis() {
    Obj obj = receiver == null ? null : receiver.only();
    return obj != null
        && obj.isThis()
        && !(receiverSite.tree() instanceof IdentifierTree name
            && name.getName().contentEquals("super"));
  }
}
