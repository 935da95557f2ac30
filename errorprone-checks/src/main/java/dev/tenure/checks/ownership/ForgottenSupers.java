package dev.tenure.checks.ownership;

import dev.tenure.checks.census.Census;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.custody.Breach;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Finds the overrides of a compiled clean-up method that do not call it. */
final class ForgottenSupers {
  private final Census census;
  private final CleanUps cleanUps;

  ForgottenSupers(Census census, CleanUps cleanUps) {
    this.census = census;
    this.cleanUps = cleanUps;
  }

  /** Takes the classes whose call of a compiled {@code super} acquires something. */
  List<Breach> find(Map<TypeInfo, Site> acquirers) {
    List<Breach> breaches = new ArrayList<>();
    acquirers.forEach(
        (type, site) -> {
          for (Code code : census.in(type)) {
            // An empty override refuses the clean-up on purpose, for an object that is shared.
            boolean isEmpty = code.tree == null || code.tree.getBody().getStatements().isEmpty();
            if (!isEmpty
                && Names.isCleanUp(code.name())
                && overridesCompiledBody(code)
                && !reachesSuper(type)) {
              breaches.add(
                  new Breach(Breach.Kind.SUPER_SKIPPED, code.site(), code.name(), "", site, null));
            }
          }
        });
    return breaches;
  }

  private boolean overridesCompiledBody(Code code) {
    return code.method != null
        && census.isCallback(code)
        && code.method.overridden().stream()
            .anyMatch(method -> !method.getModifiers().contains(Modifier.ABSTRACT));
  }

  private boolean reachesSuper(TypeInfo type) {
    for (Code code : cleanUps.methodsOf(type)) {
      for (MethodInfo callee : code.callees()) {
        if (!census.has(callee.owner())
            && type.isSubtypeOf(callee.owner())
            && callee.owner().element() != null
            && callee.owner().element().getKind().isClass()
            && Names.endsLife(callee.name())) {
          return true;
        }
      }
    }
    return false;
  }
}
