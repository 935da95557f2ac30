package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.ir.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call, with its operands evaluated.
 *
 * @param resultType the static type of the call, which knows more than an erased signature
 */
record Invocation(
    Callee callee,
    @Nullable Value receiver,
    Site receiverSite,
    List<Value> arguments,
    List<Site> argumentSites,
    TypeFacts resultType,
    Site site) {}
