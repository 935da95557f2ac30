package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Generates the handle, the pool and, for a record, the ref of a {@code @Pooled} type. */
final class PoolGenerator implements Generator {
  private static final int MAX_CAPACITY = 1 << 28;
  private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  private final SourceFiles files;
  private boolean handleWritten;

  PoolGenerator(SourceFiles files) {
    this.files = files;
  }

  @Override
  public void generate(Subject subject) throws Rejection {
    // The handle comes first and needs nothing. So types that hold each other's handles resolve in
    // the next round, and a bad type causes no error in those that hold its handle.
    if (!handleWritten) {
      TypeSpec handle = HandleWriter.write(subject);
      if (!files.mustKeepCompiled(subject, handle)) {
        files.write(subject, handle);
      }
      handleWritten = true;
    }
    TypeElement type = subject.element();
    if (type.getKind() != ElementKind.RECORD && type.getKind() != ElementKind.CLASS) {
      throw subject.reject("is " + Declarations.kindOf(type) + ". Annotate a record or a class.");
    }
    subject.checkNameable();
    int capacity = capacity(subject);
    if (type.getKind() == ElementKind.RECORD) {
      Member root = new MemberReader(subject, MemberReader.Target.COLUMNS).read();
      checkFits(subject, root, capacity);
      TypeSpec ref = new RefWriter(subject, root).write();
      files.write(subject, new RecordPoolWriter(subject, root, ref).write(capacity), ref);
    } else {
      checkConstructible(subject);
      files.write(subject, new ClassPoolWriter(subject, hasReset(subject)).write(capacity));
    }
  }

  private static int capacity(Subject subject) throws Rejection {
    Object value = Declarations.annotationValue(subject.element(), Api.POOLED, "capacity");
    if (!(value instanceof Integer capacity)) {
      throw Rejection.unresolved(subject.element());
    }
    if (capacity < 1 || capacity > MAX_CAPACITY) {
      throw subject.reject(
          "has the capacity "
              + capacity
              + ". Give a positive capacity of at most "
              + MAX_CAPACITY
              + ".");
    }
    return capacity;
  }

  private static void checkFits(Subject subject, Member root, int capacity) throws Rejection {
    for (Member leaf : root.leaves()) {
      if (leaf.count() > MAX_ARRAY_LENGTH / capacity) {
        throw subject.reject(
            "needs more entries for '"
                + leaf.dotted()
                + "' than a Java array holds. Lower the capacity or the length.");
      }
    }
  }

  private static void checkConstructible(Subject subject) throws Rejection {
    TypeElement type = subject.element();
    subject.awaitLombok(type);
    if (type.getModifiers().contains(Modifier.ABSTRACT)) {
      throw subject.reject("is abstract. Annotate a concrete class.");
    }
    ExecutableElement constructor = Declarations.noArgumentConstructor(type);
    if (constructor == null) {
      throw subject.reject("has no constructor without arguments. Add one, or make it a record.");
    }
    String its = "the constructor without arguments";
    if (!subject.canAccess(constructor)) {
      throw subject.reject(constructor, its + " is private. Remove 'private'.");
    }
    for (TypeMirror thrown : constructor.getThrownTypes()) {
      if (!isUnchecked(thrown)) {
        throw subject.reject(
            constructor, its + " throws the checked " + thrown + ". Catch it there.");
      }
    }
    subject.mention(constructor);
  }

  private static boolean isUnchecked(TypeMirror thrown) {
    return thrown.getKind() == TypeKind.DECLARED
        && (Declarations.isSubtype(TypeUse.elementOf(thrown), ClassName.get(RuntimeException.class))
            || Declarations.isSubtype(TypeUse.elementOf(thrown), ClassName.get(Error.class)));
  }

  private static boolean hasReset(Subject subject) throws Rejection {
    TypeElement type = subject.element();
    if (Declarations.unresolvedSupertype(type) != null) {
      throw Rejection.unresolved(type);
    }
    for (Element member : subject.environment().getElementUtils().getAllMembers(type)) {
      if (member.getSimpleName().contentEquals("reset")) {
        subject.mention(member);
      }
    }
    return Declarations.isSubtype(type, Api.RESETTABLE)
        || Declarations.isSubtype(type, Api.GDX_POOLABLE);
  }
}
