package dev.tenure.checks.declarations;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.tenure.checks.javac.Annotations;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Finds copies of a pool that would share a matrix or an array which {@code @Inline} could store.
 */
public final class SharedSnapshots {
  private static final Pattern MATH =
      Pattern.compile(
          "org\\.joml\\.(Matrix\\d(x\\d)?|Quaternion)[fd]"
              + "|com\\.badlogic\\.gdx\\.math\\.(Matrix\\d|Affine2|Quaternion)"
              + "|com\\.jme3\\.math\\.(Matrix\\df|Quaternion)");

  /** How a type can be stored. Of a record's components, the last in this order decides. */
  private enum Storage {
    BY_VALUE,
    BY_VALUE_IF_INLINE,
    BY_REFERENCE
  }

  private final Catalog catalog;

  public SharedSnapshots(Compilation compilation) {
    catalog = compilation.catalog();
  }

  public List<Fault> in(CompilationUnitTree unit) {
    List<Fault> faults = new ArrayList<>();
    if (GeneratedTypes.mayExist(catalog)) {
      new TreePathScanner<@Nullable Void, @Nullable Void>() {
        @Override
        public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void v) {
          examine(getCurrentPath(), faults);
          return super.visitMethodInvocation(call, null);
        }

        @Override
        public @Nullable Void visitMemberReference(MemberReferenceTree method, @Nullable Void v) {
          examine(getCurrentPath(), faults);
          return super.visitMemberReference(method, null);
        }
      }.scan(unit, null);
    }
    return faults;
  }

  private void examine(TreePath call, List<Fault> faults) {
    if (!(Symbols.of(call.getLeaf()) instanceof ExecutableElement method)
        || !method.getSimpleName().contentEquals("copyFrom")
        || Annotations.isInGeneratedCode(call)) {
      return;
    }
    TypeInfo pool = catalog.ownerOf(method);
    if (!GeneratedTypes.isGenerated(pool) || !pool.isSubtypeOf("dev.tenure.pool.HandlePool")) {
      return;
    }
    TypeInfo ref = resultOf(pool, "get");
    TypeElement record = resultOf(ref, "toRecord").element();
    if (record == null) {
      return;
    }
    List<RecordComponentElement> shared = new ArrayList<>();
    for (RecordComponentElement component : record.getRecordComponents()) {
      if (storageOf(component.asType(), new HashSet<>()) == Storage.BY_VALUE_IF_INLINE
          && !isStoredByValue(component, ref)) {
        shared.add(component);
      }
    }
    if (!shared.isEmpty()) {
      faults.add(new Fault(call, message(record, shared)));
    }
  }

  private static String message(TypeElement record, List<RecordComponentElement> shared) {
    List<String> names = new ArrayList<>();
    for (RecordComponentElement component : shared) {
      names.add("'" + component.getSimpleName() + "'");
    }
    boolean anyArray = shared.stream().anyMatch(each -> each.asType().getKind() == TypeKind.ARRAY);
    return "Both pools will share "
        + String.join(" and ", names)
        + ", which "
        + record.getSimpleName()
        + " holds by reference"
        + "\n  A change in place shows in the copy too, so a rollback does not undo it."
        + "\n  Mark the component @Inline to store it by value"
        + (anyArray ? "; an array needs its length, as in @Inline(4)." : ".");
  }

  private TypeInfo resultOf(TypeInfo owner, String name) {
    List<ExecutableElement> methods = GeneratedTypes.methods(owner, name);
    return methods.isEmpty() ? catalog.anyType() : catalog.type(methods.get(0).getReturnType());
  }

  /** The generated getters tell, since a class file need not keep a component's annotations. */
  private static boolean isStoredByValue(RecordComponentElement component, TypeInfo ref) {
    String getter = component.getSimpleName().toString();
    if (component.asType() instanceof DeclaredType type
        && type.asElement() instanceof TypeElement record
        && record.getKind() == ElementKind.RECORD) {
      Element first = record.getRecordComponents().get(0);
      return !ref.declared(GeneratedTypes.join(getter, first.getSimpleName())).isEmpty();
    }
    return GeneratedTypes.copies(ref, getter, 0);
  }

  private static Storage storageOf(TypeMirror type, Set<TypeElement> openRecords) {
    if (type instanceof ArrayType array) {
      TypeMirror element = array.getComponentType();
      return element.getKind() == TypeKind.ARRAY
              || storageOf(element, openRecords) == Storage.BY_REFERENCE
          ? Storage.BY_REFERENCE
          : Storage.BY_VALUE_IF_INLINE;
    }
    if (!(type instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement named)) {
      return type.getKind().isPrimitive() ? Storage.BY_VALUE : Storage.BY_REFERENCE;
    }
    if (MATH.matcher(named.getQualifiedName()).matches()) {
      return Storage.BY_VALUE_IF_INLINE;
    } else if (named.getKind() == ElementKind.RECORD) {
      return storageOfRecord(named, openRecords);
    }
    return named.getKind() == ElementKind.ENUM || isFlatClass(named)
        ? Storage.BY_VALUE
        : Storage.BY_REFERENCE;
  }

  private static Storage storageOfRecord(TypeElement record, Set<TypeElement> openRecords) {
    if (!openRecords.add(record)) {
      return Storage.BY_REFERENCE;
    }
    Storage storage = Storage.BY_VALUE;
    for (RecordComponentElement component : record.getRecordComponents()) {
      Storage ofComponent = storageOf(component.asType(), openRecords);
      if (ofComponent.compareTo(storage) > 0) {
        storage = ofComponent;
      }
    }
    openRecords.remove(record);
    return storage;
  }

  private static boolean isFlatClass(TypeElement type) {
    List<? extends Element> fields =
        Symbols.membersOf(type).stream()
            .filter(member -> member.getKind().isField() && !Symbols.isStatic(member))
            .toList();
    return !fields.isEmpty() && fields.stream().allMatch(SharedSnapshots::isOpenPrimitive);
  }

  private static boolean isOpenPrimitive(Element field) {
    return field.asType().getKind().isPrimitive()
        && field.getModifiers().contains(Modifier.PUBLIC)
        && !field.getModifiers().contains(Modifier.FINAL);
  }
}
