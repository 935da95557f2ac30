package dev.tenure.checks.recycling;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.SourceFiles;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/**
 * Finds recycled objects that can show a value from their earlier life.
 *
 * <p>A field is at fault if some life changes it, neither the reset nor the code that starts every
 * life renews it, and it is read. {@link RecycledClass} answers the second question and {@link
 * StaleFields} the others. The program is indexed only if a file has a class that is recycled.
 */
public final class IncompleteResets {
  /** A field that keeps its value, and a place that changes it if one is in view. */
  public record Leftover(String field, @Nullable Site change) {}

  /**
   * What is wrong with one class.
   *
   * @param reset the name of its reset method, or empty if it has none
   * @param fields none if the fault is that the reset of its superclass is not called
   */
  public record Fault(TreePath at, String type, String reset, List<Leftover> fields) {}

  private final Compilation compilation;
  private final Catalog catalog;
  private final HomeMadePools pools;
  private @Nullable Program whole;

  public IncompleteResets(Compilation compilation) {
    this.compilation = compilation;
    this.catalog = compilation.catalog();
    this.pools = compilation.part(HomeMadePools.class, HomeMadePools::new);
  }

  /** The faults of a file, given what each method does. */
  public List<Fault> in(CompilationUnitTree file, Function<MethodInfo, Contract> contracts) {
    List<ClassTree> classes = new ArrayList<>();
    collect(file.getTypeDecls(), classes);
    boolean hasPool = false;
    for (ClassTree each : classes) {
      hasPool |= holdsAPool(each);
    }
    List<Fault> faults = new ArrayList<>(0);
    Program program = null;
    for (ClassTree each : classes) {
      if (Symbols.of(each) instanceof TypeElement element && element.getKind().isClass()) {
        TypeInfo type = catalog.type(element);
        if (Recycling.resetOf(type) != null || (hasPool && !type.has(Trait.LENDER))) {
          program = program != null ? program : programAround(file);
          check(element, program, new Recycling(catalog, contracts, pools), faults);
        }
      }
    }
    faults.removeIf(fault -> !fault.at().getCompilationUnit().equals(file));
    return faults;
  }

  private static void collect(List<? extends Tree> members, List<ClassTree> classes) {
    for (Tree member : members) {
      if (member instanceof ClassTree type) {
        classes.add(type);
        collect(type.getMembers(), classes);
      }
    }
  }

  private boolean holdsAPool(ClassTree owner) {
    for (Tree member : owner.getMembers()) {
      if (member instanceof VariableTree && isPoolOfOwnClasses(member)) {
        return true;
      }
    }
    return pools.isPool(owner);
  }

  private boolean isPoolOfOwnClasses(Tree field) {
    if (Symbols.typeOf(field) instanceof DeclaredType pool && pool.getTypeArguments().size() == 1) {
      return catalog.type(pool.getTypeArguments().get(0)).isFromSource()
          && (catalog.type(pool).has(Trait.LENDER) || catalog.type(pool).name().endsWith("Pool"));
    }
    return false;
  }

  private Program programAround(CompilationUnitTree file) {
    if (!compilation.seesAllSources()) {
      return new Program(catalog, List.of(file));
    }
    if (whole == null) {
      whole = new Program(catalog, SourceFiles.of(compilation, file));
    }
    return whole;
  }

  private void check(
      TypeElement element, Program program, Recycling recycling, List<Fault> faults) {
    TypeInfo type = catalog.type(element);
    RecycledClass recycled = new RecycledClass(catalog, program, recycling, type);
    ExecutableElement reset = recycled.reset;
    boolean isAbstract = element.getModifiers().contains(Modifier.ABSTRACT);
    if (reset == null ? !recycled.isRenewedAtAll() : isAbstract && program.bodyOf(reset) == null) {
      return;
    }
    boolean hasOwnReset = reset != null && catalog.ownerOf(reset).equals(type);
    TreePath at = hasOwnReset ? program.declarationOf(reset) : null;
    String name = element.getSimpleName().toString();
    String resetName = reset == null ? "" : reset.getSimpleName().toString();
    if (at != null && skipsItsSuperclass(element, (MethodTree) at.getLeaf(), program)) {
      faults.add(new Fault(at, name, resetName, List.of()));
      return;
    }
    StaleFields stale = new StaleFields(recycled);
    List<Leftover> leftovers = new ArrayList<>();
    for (FieldUse field : recycled.fields) {
      if (stale.isStale(field)) {

        leftovers.add(new Leftover(field.field.getSimpleName().toString(), siteOf(field)));
        at = at != null ? at : program.declarationOf(field.field);
      }
    }
    if (at != null && !leftovers.isEmpty()) {
      faults.add(new Fault(at, name, resetName, leftovers));
    }
  }

  private @Nullable Site siteOf(FieldUse field) {
    if (field.changes.isEmpty()) {
      return null;
    }
    Access change = field.changes.get(0);
    return new Site(
        compilation.source(change.path().getCompilationUnit()), change.change(), false, "");
  }

  /** Whether a reset overrides one that does something, and does not call it. */
  private boolean skipsItsSuperclass(TypeElement element, MethodTree reset, Program program) {
    if (reset.getBody() == null || !(element.getSuperclass() instanceof DeclaredType up)) {
      return false;
    }
    ExecutableElement inherited = Recycling.resetOf(catalog.type(up));
    if (inherited == null || inherited.getModifiers().contains(Modifier.ABSTRACT)) {
      return false;
    }
    for (Tree part : Expressions.partsOf(reset)) {
      // Any call of an inherited method may do the same work.
      if (part instanceof MethodInvocationTree
          && Subject.of(part).equals(Subject.THIS)
          && Symbols.of(part) instanceof ExecutableElement called
          && !element.equals(called.getEnclosingElement())) {
        return false;
      }
    }
    MethodTree body = program.bodyOf(inherited);
    return body == null
        ? !catalog.ownerOf(inherited).isFromSource()
        : !Expressions.variablesIn(reset).containsAll(fieldsIn(body, catalog.type(up)));
  }

  private List<Element> fieldsIn(MethodTree method, TypeInfo owner) {
    List<Element> fields = Expressions.variablesIn(method.getBody());
    fields.removeIf(
        each ->
            !each.getKind().isField()
                || Symbols.isStatic(each)
                || !owner.isSubtypeOf(catalog.ownerOf(each)));
    return fields;
  }
}
