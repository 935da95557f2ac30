package dev.tenure.checks.flow.calls;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The methods that are taken to change nothing, and to give the same flag or number when asked
 * again. This goes by signatures, so that it does not depend on what is compiled together.
 */
final class Queries {
  private static final Pattern ASKING =
      Pattern.compile(
          "(is|has|can|should|was|needs|get(?!And|Next|Random)|contains|equals|compareTo|matches"
              + "|overlaps|intersects|startsWith|endsWith|indexOf|charAt|size|length|count|ordinal"
              + "|abs|min|max|floor|ceil|round|sqrt|len|dst|distance|dot)([A-Z0-9].*)?");

  private static final Pattern SETTING = Pattern.compile("set([A-Z].*)?");

  private Queries() {}

  /** The names of the queries that then give a method's argument, if it is the setter of a flag. */
  static List<String> setBy(Callee method) {
    if (method.parameters().size() != 1
        || !method.parameters().get(0).has(Trait.BOOLEAN)
        || !SETTING.matcher(method.name()).matches()) {
      return List.of();
    }
    String flag = method.name().substring("set".length());
    return List.of("is" + flag, "get" + flag);
  }

  static boolean includes(Callee method) {
    TypeFacts result = method.result();
    boolean hasArguments = !method.parameters().isEmpty();
    if (!(result.has(Trait.VALUE) || result.has(Trait.INTEGER))
        || result.name().equals("void")
        || method.isFunctional()) {
      return false;
    }
    if (!hasArguments && method.owner().field(method.name()) != null) {
      return true;
    }
    // With no index, a buffer's getter reads on.
    boolean readsOn =
        !hasArguments && method.owner().has(Trait.MEMORY) && method.name().startsWith("get");
    return !readsOn && ASKING.matcher(method.name()).matches();
  }
}
