package dev.tenure.checks.declarations;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Generics;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import dev.tenure.checks.models.MemberEntry;
import dev.tenure.checks.models.TypeEntry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * Finds type arguments that must be trivial and are not.
 *
 * <p>One pool's type is repeated in parameters, results and creations. So a file gives a fault for
 * each field, supertype or local that introduces such a type; where there is none, it gives one for
 * the first mention, a written one before an inferred one.
 */
public final class NonTrivialTypes {
  private enum Rank {
    INFERRED,
    WRITTEN,
    INTRODUCED
  }

  private record Mention(Rank rank, Fault fault) {}

  private final Compilation compilation;
  private final Catalog catalog;
  private final TrivialParameters parameters;
  private final boolean anyTrivial;

  public NonTrivialTypes(Compilation compilation) {
    this.compilation = compilation;
    catalog = compilation.catalog();
    parameters = new TrivialParameters(catalog);
    anyTrivial =
        catalog.hasLifetimeAnnotations()
            || compilation.hasModelledType(NonTrivialTypes::demandsTrivial);
  }

  private static boolean demandsTrivial(TypeEntry entry) {
    for (MemberEntry member : entry.members()) {
      if (member.contract().has(Verb.TRIVIAL)) {
        return true;
      }
    }
    return !entry.trivial().isEmpty();
  }

  public List<Fault> in(CompilationUnitTree unit) {
    List<Fault> faults = new ArrayList<>();
    if (anyTrivial) {
      Scan scan = new Scan(unit);
      scan.scan(unit, null);
      scan.mentions.values().forEach(best -> best.forEach(mention -> faults.add(mention.fault)));
    }
    return faults;
  }

  private final class Scan extends TreePathScanner<@Nullable Void, @Nullable Void> {
    final Map<TypeInfo, List<Mention>> mentions = new LinkedHashMap<>();
    private final Set<Tree> introducers = new HashSet<>();
    private final CleanUp cleanUp;
    private final Source source;

    Scan(CompilationUnitTree unit) {
      cleanUp = new CleanUp(compilation, unit);
      source = compilation.source(unit);
    }

    @Override
    public @Nullable Void visitParameterizedType(
        ParameterizedTypeTree tree, @Nullable Void unused) {
      TypeMirror type = Symbols.typeOf(tree);
      // The type of a var has a tree too, which is in no source.
      if (type != null && !tree.getTypeArguments().isEmpty() && source.end(tree) >= 0) {
        checkArguments(type, Rank.WRITTEN);
      }
      return super.visitParameterizedType(tree, null);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
      if (tree.getIdentifier() instanceof ParameterizedTypeTree generic
          && generic.getTypeArguments().isEmpty()) {
        TypeMirror type = Symbols.typeOf(generic);
        if (type != null && !isAssignedToItsType()) {
          checkArguments(type, Rank.INFERRED);
        }
      }
      return super.visitNewClass(tree, null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
      if (Symbols.of(tree) instanceof ExecutableElement method
          && method.asType() instanceof ExecutableType declared
          && !declared.getTypeVariables().isEmpty()
          && Symbols.typeOf(tree.getMethodSelect()) instanceof ExecutableType actual) {
        BitSet trivial = parameters.of(method);
        for (int i = trivial.nextSetBit(0); i >= 0; i = trivial.nextSetBit(i + 1)) {
          TypeMirror argument =
              i < tree.getTypeArguments().size()
                  ? Symbols.typeOf(tree.getTypeArguments().get(i))
                  : Generics.argumentFor(method, i, signatureOf(declared), signatureOf(actual));
          check(method, argument, Rank.INFERRED);
        }
      }
      return super.visitMethodInvocation(tree, null);
    }

    private List<TypeMirror> signatureOf(ExecutableType method) {
      List<TypeMirror> types = new ArrayList<>(method.getParameterTypes());
      types.add(0, method.getReturnType());
      return types;
    }

    /** Whether the current creation only fills a variable that was declared with its type. */
    private boolean isAssignedToItsType() {
      return getCurrentPath().getParentPath().getLeaf() instanceof AssignmentTree assignment
          && catalog
              .typeOf(assignment.getVariable())
              .equals(catalog.typeOf(assignment.getExpression()));
    }

    private void checkArguments(TypeMirror type, Rank rank) {
      if (type.getKind() == TypeKind.DECLARED) {
        TypeElement generic = (TypeElement) ((DeclaredType) type).asElement();
        List<? extends TypeMirror> arguments = Generics.argumentsOf(type);
        BitSet trivial = parameters.of(generic);
        for (int i = trivial.nextSetBit(0);
            i >= 0 && i < arguments.size();
            i = trivial.nextSetBit(i + 1)) {
          check(generic, arguments.get(i), rank);
        }
      }
    }

    private void check(Parameterizable owner, @Nullable TypeMirror argument, Rank least) {
      TypeMirror bound =
          argument instanceof WildcardType wildcard ? wildcard.getExtendsBound() : argument;
      TypeInfo type = bound == null ? catalog.anyType() : catalog.type(bound);
      String reason = cleanUp.reasonFor(type);
      if (reason == null) {
        return;
      }
      Tree introducer = introducer();
      Rank rank = introducer == null ? least : Rank.INTRODUCED;
      List<Mention> best = mentions.computeIfAbsent(type, t -> new ArrayList<>());
      best.removeIf(mention -> mention.rank.compareTo(rank) < 0);
      if (introducer == null ? best.isEmpty() : introducers.add(introducer)) {
        String message =
            Syntax.nameOf(type)
                + " needs clean-up, which "
                + owner.getSimpleName()
                + " never runs: "
                + reason
                + "\n"
                + "  Use a type that owns nothing, and keep the resource in an object that closes"
                + " it.";
        best.add(new Mention(rank, new Fault(getCurrentPath(), message)));
      }
    }

    /** The declaration that the current mention gives its type to, if it brings in a new object. */
    private @Nullable Tree introducer() {
      TreePath path = getCurrentPath();
      Tree part = path.getLeaf();
      while (isType(path.getParentPath().getLeaf())) {
        path = path.getParentPath();
        part = path.getLeaf();
      }
      Tree parent = path.getParentPath().getLeaf();
      if (parent instanceof ClassTree type) {
        return type.getSimpleName().length() == 0 ? null : part;
      } else if (parent instanceof VariableTree variable) {
        Element symbol = Symbols.of(variable);
        ExpressionTree value = variable.getInitializer();
        boolean created = value != null && Syntax.bare(value) instanceof NewClassTree;
        return created || (symbol != null && symbol.getKind() == ElementKind.FIELD)
            ? variable
            : null;
      }
      return null;
    }

    private boolean isType(Tree tree) {
      return switch (tree.getKind()) {
        case PARAMETERIZED_TYPE, ARRAY_TYPE, ANNOTATED_TYPE, EXTENDS_WILDCARD -> true;
        default -> false;
      };
    }
  }
}
