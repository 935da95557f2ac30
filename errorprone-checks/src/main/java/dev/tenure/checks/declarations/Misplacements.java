package dev.tenure.checks.declarations;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.javac.Annotations;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Spelling;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Says why an annotation names nothing or cannot apply where it stands; null if it is fine. */
final class Misplacements {
  private Misplacements() {}

  static @Nullable String of(Promise promise, MethodInfo method) {
    boolean onMethod = promise.target() == Promise.METHOD;
    String spelled = promise.spelledIn(method.element());
    boolean noResult =
        !method.isConstructor() && method.element().getReturnType().getKind() == TypeKind.VOID;
    if (noResult && (promise.is(Promise.LENDS) || promise.is(Promise.FALLIBLE))) {
      return spelled + " describes the result, but the method returns nothing\n  Remove it.";
    } else if (promise.is(Promise.LENDS) && isPlainValue(method.result())) {
      return spelled
          + " says that the result is borrowed, but "
          + cannot(method.result(), "be a loan");
    } else if (onMethod && method.isStatic() && !promise.is(Promise.FALLIBLE)) {
      return spelled
          + " names the receiver, but a static method has none\n"
          + "  Put it on the parameter that takes the lender.";
    } else if (onMethod || promise.is(Promise.RETAINED)) {
      return null;
    }
    TypeInfo type = (TypeInfo) method.parameters().get(promise.target());
    if (promise.is(Promise.RECLAIMS) ? type.has(Trait.VALUE) : isPlainValue(type)) {
      return spelled
          + " cannot apply: "
          + cannot(type, promise.is(Promise.FREES) ? "be a loan" : "lend");
    }
    return null;
  }

  static @Nullable String of(VariableElement field, Catalog catalog) {
    AnnotationMirror annotation = Annotations.lifetime(field, "BorrowedFrom");
    if (annotation == null) {
      return null;
    } else if (isPlainValue(catalog.type(field.asType()))) {
      return "@BorrowedFrom cannot apply to '"
          + field.getSimpleName()
          + "': "
          + cannot(catalog.type(field.asType()), "hold a loan");
    }
    String name = Annotations.valueOf(annotation);
    if (name.isEmpty()) {
      return null;
    }
    String spelled = "@BorrowedFrom(\"" + name.replaceAll("\\p{Cntrl}", " ") + "\")";
    List<String> lenders = new ArrayList<>();
    for (VariableElement sibling : siblingsOf(field, catalog)) {
      TypeInfo type = catalog.type(sibling.asType());
      if (sibling.getSimpleName().contentEquals(name)) {
        return type.has(Trait.VALUE) || type.has(Trait.INTEGER)
            ? spelled + " names no lender: " + cannot(type, "lend")
            : null;
      } else if (type.has(Trait.LENDER)) {
        lenders.add(sibling.getSimpleName().toString());
      }
    }
    return spelled
        + " names no other field of "
        + Syntax.nameOf(catalog.ownerOf(field))
        + "\n  "
        + (lenders.isEmpty()
            ? "Name the field that holds the lender, or give no name for any lender."
            : "Did you mean \"" + Spelling.nearest(name, lenders) + "\"?");
  }

  /** The other fields that are in scope in a field's class. */
  private static List<VariableElement> siblingsOf(VariableElement field, Catalog catalog) {
    List<VariableElement> siblings = new ArrayList<>();
    for (TypeElement around = Symbols.classAround(field);
        around != null;
        around = Symbols.classAround(around)) {
      for (TypeInfo type : catalog.type(around).lineage()) {
        for (Element member : Symbols.membersOf(Objects.requireNonNull(type.element()))) {
          if (member instanceof VariableElement sibling && !sibling.equals(field)) {
            siblings.add(sibling);
          }
        }
      }
    }
    return siblings;
  }

  /** An integer is left alone, since a home-made lender may hand out offsets. */
  private static boolean isPlainValue(TypeFacts type) {
    return type.has(Trait.VALUE) && !type.has(Trait.INTEGER) && !type.has(Trait.HANDLE);
  }

  private static String cannot(TypeInfo type, String what) {
    return "a value of type "
        + Syntax.nameOf(type)
        + " cannot "
        + what
        + "\n  Remove the annotation, or move it to where it belongs.";
  }
}
