package dev.tenure.checks.javac;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** Puts numbers for {@code sizeof} and {@code argc} in what a model says that a method takes. */
final class RequestSizes {
  private static final Term ONE = Term.of(Term.Root.NUMBER, 1);

  private RequestSizes() {}

  static Contract resolve(Catalog catalog, MethodInfo method, Contract contract) {
    if (!contract.has(Verb.TAKES)) {
      // Every loan of a stack takes something.
      boolean lends = method.receiver().has(Trait.STACK) && contract.has(Verb.LENDS, Term.THIS);
      return lends
          ? new Contract(List.of(Effect.of(Verb.TAKES, ONE, ONE, Term.THIS))).plus(contract)
          : contract;
    }
    List<Effect> effects = new ArrayList<>();
    for (Effect effect : contract.effects()) {
      List<Term> operands = new ArrayList<>();
      for (Term operand : effect.operands()) {
        if (operand.equals(Term.SIZEOF)) {
          operands.add(Term.of(Term.Root.NUMBER, elementSize(catalog, method.result())));
        } else if (operand.equals(Term.ARGC)) {
          operands.add(Term.of(Term.Root.NUMBER, method.parameters().size()));
        } else {
          operands.add(operand);
        }
      }
      effects.add(effect.withOperands(operands));
    }
    return new Contract(effects);
  }

  /** The bytes of a struct, or of one element of a buffer; 1 if that is not known. */
  private static int elementSize(Catalog catalog, TypeInfo type) {
    return switch (type.name()) {
      case "java.nio.ShortBuffer", "java.nio.CharBuffer" -> 2;
      // A C long has 4 bytes or 8.
      case "java.nio.IntBuffer", "java.nio.FloatBuffer", "org.lwjgl.CLongBuffer" -> 4;
      case "java.nio.LongBuffer", "java.nio.DoubleBuffer", "org.lwjgl.PointerBuffer" -> 8;
      default -> Math.max(1, catalog.structSizes().of(structOf(catalog, type)));
    };
  }

  /** The buffer of a struct is a class inside it. */
  private static TypeInfo structOf(Catalog catalog, TypeInfo type) {
    TypeElement element = type.element();
    boolean isBuffer = element != null && !type.isSubtypeOf(StructSizes.STRUCT);
    return element != null && isBuffer ? catalog.ownerOf(element) : type;
  }
}
