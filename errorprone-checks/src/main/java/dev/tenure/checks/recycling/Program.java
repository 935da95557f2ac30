package dev.tenure.checks.recycling;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Where the sources in view declare and use their own fields and methods. */
final class Program extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final Catalog catalog;
  private final Map<Element, TreePath> declarations = new HashMap<>();
  private final Map<Element, List<TreePath>> uses = new HashMap<>();
  private final Map<TypeInfo, List<TreePath>> callsByResult = new LinkedHashMap<>();

  Program(Catalog catalog, List<CompilationUnitTree> files) {
    this.catalog = catalog;
    for (CompilationUnitTree file : files) {
      scan(new TreePath(file), null);
    }
  }

  @Nullable TreePath declarationOf(@Nullable Element member) {
    return declarations.get(member);
  }

  /** A method, if its body is in view. */
  @Nullable MethodTree bodyOf(@Nullable Element method) {
    TreePath path = declarations.get(method);
    return path != null && path.getLeaf() instanceof MethodTree tree && tree.getBody() != null
        ? tree
        : null;
  }

  /** The names of a field, or the calls of a method and the references to it. */
  List<TreePath> usesOf(@Nullable Element member) {
    return uses.getOrDefault(member, List.of());
  }

  /** The uses of a method, and of those that it overrides. */
  List<TreePath> callsThatMayRun(MethodTree tree) {
    List<TreePath> calls = new ArrayList<>(usesOf(Symbols.of(tree)));
    if (Symbols.of(tree) instanceof ExecutableElement method) {
      catalog.method(method).overridden().forEach(above -> calls.addAll(usesOf(above)));
    }
    return calls;
  }

  /** The calls whose result has, or is cast to, this type or one above or below it. */
  List<TreePath> callsGiving(TypeInfo type) {
    List<TreePath> calls = new ArrayList<>();
    for (Map.Entry<TypeInfo, List<TreePath>> each : callsByResult.entrySet()) {
      if (each.getKey().isSubtypeOf(type) || type.isSubtypeOf(each.getKey())) {
        calls.addAll(each.getValue());
      }
    }
    return calls;
  }

  /** The method that a call runs on an object of exactly this class. */
  ExecutableElement dispatch(ExecutableElement called, TypeInfo type) {
    TypeElement receiver = type.element();
    for (TypeInfo each : type.lineage()) {
      for (Element member : each.declared(called.getSimpleName().toString())) {
        if (receiver != null
            && member instanceof ExecutableElement method
            && catalog.elements().overrides(method, called, receiver)) {
          return method;
        }
      }
    }
    return called;
  }

  /** The method around a place, or null in an initialiser. */
  static @Nullable MethodTree methodAround(TreePath place) {
    for (Tree outer : place) {
      if (outer instanceof MethodTree method) {
        return method;
      } else if (outer instanceof ClassTree) {
        return null;
      }
    }
    return null;
  }

  private static <K> void add(Map<K, List<TreePath>> index, K key, TreePath place) {
    index.putIfAbsent(key, new ArrayList<>(2));
    index.get(key).add(place);
  }

  private void use(@Nullable Element member) {
    if (member != null && catalog.ownerOf(member).isFromSource()) {
      add(uses, member, getCurrentPath());
    }
  }

  private void useIfField(Tree name) {
    Element named = Symbols.of(name);
    if (named != null && named.getKind() == ElementKind.FIELD && !Symbols.isStatic(named)) {
      use(named);
    }
  }

  private void declare(Tree tree) {
    Element member = Symbols.of(tree);
    if (member != null && member.getEnclosingElement() instanceof TypeElement) {
      declarations.put(member, getCurrentPath());
    }
  }

  @Override
  public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
    declare(tree);
    return super.visitMethod(tree, null);
  }

  @Override
  public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
    declare(tree);
    return super.visitVariable(tree, null);
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
    useIfField(tree);
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
    useIfField(tree);
    return super.visitMemberSelect(tree, null);
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
    use(Symbols.of(tree));
    return super.visitMemberReference(tree, null);
  }

  @Override
  public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
    use(Symbols.of(tree));
    Tree outer = getCurrentPath().getParentPath().getLeaf();
    TypeInfo result = catalog.typeOf(outer instanceof TypeCastTree ? outer : tree);
    if (result.isFromSource()) {
      add(callsByResult, result, getCurrentPath());
    }
    return super.visitMethodInvocation(tree, null);
  }
}
