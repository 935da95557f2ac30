package dev.tenure.checks.ownership;

import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.custody.Loss;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The releases of what was fetched from a library, as in {@code stage.getBatch().dispose()}. Such a
 * release may be that of anything of its kind that the same file gave to the library.
 */
final class Strays {
  private record Stray(Code code, TypeFacts type, String family) {
    boolean mayBeOf(TypeFacts other) {
      return type.isSubtypeOf(other) || other.isSubtypeOf(type);
    }
  }

  private final Map<CompilationUnitTree, Set<Stray>> byFile = new HashMap<>();

  void add(Code code, TypeFacts type, String family) {
    byFile
        .computeIfAbsent(code.source.unit(), file -> new HashSet<>())
        .add(new Stray(code, type, family));
  }

  private Set<Stray> beside(Code code) {
    return byFile.getOrDefault(code.source.unit(), Set.of());
  }

  /** Whether the file of some code has one that may be of this type. */
  boolean areBeside(Code code, TypeFacts type) {
    return beside(code).stream().anyMatch(each -> each.mayBeOf(type));
  }

  /**
   * Whether one of them may release what a method seems to lose. Any call may keep a number, and an
   * object that the method has filled may give a value back to it.
   */
  boolean mayRecover(Loss loss) {
    for (Stray each : beside(loss.code())) {
      boolean mayBeIt = loss.type().has(Trait.MEMORY) || each.mayBeOf(loss.type());
      boolean isInReach =
          loss.type().has(Trait.INTEGER) || (mayBeIt && each.code().equals(loss.code()));
      if (isInReach && each.family().equals(loss.breach().detail())) {
        return true;
      }
    }
    return loss.isWithLibrary() && areBeside(loss.code(), loss.type());
  }
}
