package dev.tenure.checks.recycling;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a pool by its {@link FreeList}, and gives its methods the contracts that a model
 * would.
 */
public final class HomeMadePools {
  private final Catalog catalog;
  private final boolean seesAllSources;
  private final Map<Element, List<FreeList>> byClass = new HashMap<>();

  public HomeMadePools(Compilation compilation) {
    this.catalog = compilation.catalog();
    this.seesAllSources = compilation.seesAllSources();
  }

  /** The contract of a method that takes from a pool or gives back to it, or else null. */
  public @Nullable Contract contractOf(ClassTree owner, MethodTree tree, MethodInfo method) {
    for (FreeList list : in(owner)) {
      if (list.takers().contains(tree)) {
        Term pool =
            Symbols.isStatic(list.field()) ? Term.statics(method.owner().name()) : Term.THIS;
        Effect lends = Effect.of(Verb.LENDS, pool, Term.RESULT);
        Effect marks = Effect.of(Verb.MARKS, pool, Term.word(Trait.LENDER.word()));
        return new Contract(pool.equals(Term.THIS) ? List.of(marks, lends) : List.of(lends));
      } else if (list.givers().contains(tree)) {
        Term given = tree.getParameters().isEmpty() ? Term.THIS : Term.argument(0);
        return new Contract(List.of(Effect.of(Verb.FREES, given)));
      }
    }
    return null;
  }

  public boolean isPool(ClassTree type) {
    return !in(type).isEmpty();
  }

  /** Whether a method whose source is in view takes an object out of a pool. */
  public boolean isTaker(ExecutableElement method) {
    for (FreeList list : around(method)) {
      if (includes(list.takers(), method)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a method whose source is in view gives an object back to a pool. */
  public boolean isGiver(ExecutableElement method) {
    for (FreeList list : around(method)) {
      if (includes(list.givers(), method)) {
        return true;
      }
    }
    return false;
  }

  private static boolean includes(List<MethodTree> trees, ExecutableElement method) {
    for (MethodTree tree : trees) {
      if (method.equals(Symbols.of(tree))) {
        return true;
      }
    }
    return false;
  }

  private List<FreeList> around(ExecutableElement method) {
    TypeInfo owner = catalog.ownerOf(method);
    TypeElement type = owner.element();
    List<FreeList> known = byClass.get(type);
    if (known != null) {
      return known;
    }
    boolean isInView = seesAllSources && type != null && owner.isFromSource();
    ClassTree tree = isInView ? catalog.trees().getTree(type) : null;
    return tree == null ? List.of() : in(tree);
  }

  /** The free lists that a class declares. */
  private List<FreeList> in(ClassTree owner) {
    List<FreeList> lists = byClass.get(Symbols.of(owner));
    if (lists == null) {
      lists = new ArrayList<>(0);
      for (Tree member : owner.getMembers()) {
        if (member instanceof VariableTree && Symbols.of(member) instanceof VariableElement field) {
          FreeList list = freeListIn(owner, field);
          if (list != null) {
            lists.add(list);
          }
        }
      }
      byClass.put(Symbols.of(owner), lists);
    }
    return lists;
  }

  /** Every field of a build comes here, so signatures are looked at before any body. */
  private @Nullable FreeList freeListIn(ClassTree owner, VariableElement field) {
    TypeMirror held = elementOf(field);
    if (held == null || held.getKind().isPrimitive()) {
      return null;
    }
    TypeInfo element = catalog.type(held);
    TypeInfo pool = catalog.ownerOf(field);
    List<MethodTree> takers = new ArrayList<>(0);
    List<MethodTree> givers = new ArrayList<>(0);
    for (Tree member : owner.getMembers()) {
      if (member instanceof MethodTree tree
          && tree.getBody() != null
          && tree.getReturnType() != null
          && Symbols.of(tree) instanceof ExecutableElement method) {
        TypeKind result = method.getReturnType().getKind();
        if (result == TypeKind.VOID || result == TypeKind.BOOLEAN) {
          if (element.equals(givenTo(method, pool))) {
            givers.add(tree);
          }
        } else if (catalog.type(method.getReturnType()).equals(element)) {
          takers.add(tree);
        }
      }
    }
    boolean isDescribed = pool.has(Trait.LENDER) || pool.has(Trait.CONTAINER);
    if (takers.isEmpty() || givers.isEmpty() || element.has(Trait.VALUE) || isDescribed) {
      return null;
    }
    return new FreeLists(catalog, field, element).confirm(takers, givers);
  }

  /** The type of a method's one parameter or, if it has none, of its receiver. */
  private @Nullable TypeInfo givenTo(ExecutableElement method, TypeInfo owner) {
    List<? extends VariableElement> parameters = method.getParameters();
    if (parameters.isEmpty()) {
      return Symbols.isStatic(method) ? null : owner;
    }
    return parameters.size() == 1 ? catalog.type(parameters.get(0).asType()) : null;
  }

  /** What an array or a collection holds. The head of a linked list holds its own type. */
  private static @Nullable TypeMirror elementOf(VariableElement field) {
    TypeMirror type = field.asType();
    if (type instanceof ArrayType array) {
      return array.getComponentType();
    }
    if (!(type instanceof DeclaredType declared)) {
      return null;
    }
    if (declared.getTypeArguments().size() == 1) {
      return declared.getTypeArguments().get(0);
    }
    Element node = declared.asElement();
    Element owner = Objects.requireNonNull(field.getEnclosingElement());
    return node.equals(owner) || owner.equals(node.getEnclosingElement()) ? type : null;
  }
}
