package dev.tenure.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** An annotated type in one round, and what the types generated beside it take from it. */
final class Subject {
  private final TypeElement element;
  private final String annotation;
  private final ProcessingEnvironment environment;
  private final boolean retry;
  private final ClassName name;
  private final boolean seesJSpecify;
  private final Set<String> suppressions = new TreeSet<>();
  private final Set<String> unqualifiable = new TreeSet<>();

  Subject(
      TypeElement element, String annotation, ProcessingEnvironment environment, boolean retry) {
    this.element = element;
    this.annotation = annotation;
    this.environment = environment;
    this.retry = retry;
    name = ClassName.get(element);
    Elements elements = environment.getElementUtils();
    ModuleElement module = elements.getModuleOf(element);
    if (module != null && !module.isUnnamed()) {
      // The accessors show every leaf, also one from a package that this module keeps to itself.
      suppress("exports");
    }
    String nullable = Api.NULLABLE.canonicalName();
    seesJSpecify =
        (module == null || module.isUnnamed()
                ? elements.getTypeElement(nullable)
                : elements.getTypeElement(module, nullable))
            != null;
  }

  TypeElement element() {
    return element;
  }

  ProcessingEnvironment environment() {
    return environment;
  }

  ClassName name() {
    return name;
  }

  /** The name of a generated type: {@code Level.Tile} and "Pool" give {@code LevelTilePool}. */
  ClassName generated(String suffix) {
    return ClassName.get(name.packageName(), String.join("", name.simpleNames()) + suffix);
  }

  /** The name of a nested type. It may not hide a type that has no package to qualify it with. */
  ClassName nested(ClassName outer, String wanted) {
    return unqualifiable.contains(wanted)
        ? nested(outer, wanted + "Type")
        : outer.nestedClass(wanted);
  }

  Rejection reject(String problem) {
    return new Rejection(
        element, annotation, "@" + annotation + " type " + element.getSimpleName() + " " + problem);
  }

  /** The message names the type, because Eclipse shows no position inside a record. */
  Rejection reject(Element guilty, String message) {
    return new Rejection(guilty, annotation, "In " + element.getSimpleName() + ", " + message);
  }

  /** Rejects a type that a top-level class in its package cannot name and create. */
  void checkNameable() throws Rejection {
    if (!element.getTypeParameters().isEmpty()) {
      throw reject("is generic. Remove its type parameters and use concrete types.");
    }
    if (Declarations.isInner(element)) {
      throw reject("is an inner class. Make it static or move it to the top level.");
    }
    for (TypeElement type : Declarations.withEnclosing(element)) {
      if (type.getModifiers().contains(Modifier.PRIVATE)) {
        throw reject(
            "is hidden from generated code. Remove 'private' from " + type.getSimpleName() + ".");
      }
    }
    mention(element);
  }

  /** Waits a round for a class that Lombok rewrites: its constructors are not yet the real ones. */
  void awaitLombok(TypeElement type) throws Rejection {
    if (!retry
        && type.getAnnotationMirrors().stream()
            .anyMatch(mirror -> mirror.getAnnotationType().toString().startsWith("lombok."))) {
      throw Rejection.unresolved(element);
    }
  }

  /** Whether generated code may use a type, or a constructor of a type that it may use. */
  boolean canAccess(Element other) {
    Set<Modifier> modifiers = other.getModifiers();
    boolean visible =
        (modifiers.contains(Modifier.PUBLIC) && isExported(other))
            || (!modifiers.contains(Modifier.PRIVATE)
                && environment
                    .getElementUtils()
                    .getPackageOf(other)
                    .getQualifiedName()
                    .contentEquals(name.packageName()));
    return visible
        && (!(other.getEnclosingElement() instanceof TypeElement outer) || canAccess(outer));
  }

  /** Whether the element is in this module, or in a package that its module exports to this one. */
  private boolean isExported(Element other) {
    Elements elements = environment.getElementUtils();
    ModuleElement own = elements.getModuleOf(element);
    ModuleElement home = elements.getModuleOf(other);
    if (home == null || home.isUnnamed() || home.equals(own) || elements.isAutomaticModule(home)) {
      return true;
    }
    return ElementFilter.exportsIn(home.getDirectives()).stream()
        .filter(export -> export.getPackage().equals(elements.getPackageOf(other)))
        .anyMatch(
            export -> export.getTargetModules() == null || export.getTargetModules().contains(own));
  }

  /**
   * Notes that generated code uses an element, so that the user's choice gives no warning there.
   */
  void mention(Element other) {
    if (environment.getElementUtils().isDeprecated(other)) {
      suppress("deprecation");
      suppress("removal");
    }
    if (other.getEnclosingElement() instanceof TypeElement outer) {
      mention(outer);
    } else if (other.getEnclosingElement() instanceof PackageElement home && home.isUnnamed()) {
      unqualifiable.add(other.getSimpleName().toString());
    }
  }

  void suppress(String warning) {
    suppressions.add(warning);
  }

  /** The type marked as nullable, if the user has JSpecify. */
  TypeName nullable(TypeName type) {
    return seesJSpecify && !type.isAnnotated()
        ? type.annotated(AnnotationSpec.builder(Api.NULLABLE).build())
        : type;
  }

  /** Gives a generated type the visibility and the nullness of the annotated one. */
  TypeSpec finish(TypeSpec.Builder type) {
    var enclosing = Declarations.withEnclosing(element);
    if (enclosing.stream().allMatch(outer -> outer.getModifiers().contains(Modifier.PUBLIC))) {
      type.addModifiers(Modifier.PUBLIC);
    }
    if (enclosing.stream()
        .anyMatch(outer -> Declarations.annotation(outer, Api.NULL_MARKED) != null)) {
      type.addAnnotation(Api.NULL_MARKED);
    }
    type.addAnnotation(
        AnnotationSpec.builder(Api.GENERATED)
            .addMember("value", "$S", TenureProcessor.class.getName())
            .build());
    if (!suppressions.isEmpty()) {
      type.addAnnotation(Code.suppressWarnings(suppressions));
    }
    return type.build();
  }
}
