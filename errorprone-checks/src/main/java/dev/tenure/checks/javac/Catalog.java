package dev.tenure.checks.javac;

import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.models.InferredModels;
import dev.tenure.checks.models.Member;
import dev.tenure.checks.models.Models;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The types, fields and methods of one compilation, each described once. */
public final class Catalog {
  private final Elements elements;
  private final Types types;
  private final Trees trees;
  private final Models models;
  private final @Nullable ModuleElement viewpoint;
  private final Map<TypeElement, TypeInfo> classes = new HashMap<>();
  private final Map<TypeInfo, TypeInfo> arrays = new HashMap<>();
  private final Map<TypeKind, TypeInfo> primitives = new EnumMap<>(TypeKind.class);
  private final Map<String, Optional<TypeInfo>> named = new HashMap<>();
  private final Map<VariableElement, FieldFacts> fields = new HashMap<>();
  private final Map<ExecutableElement, MethodInfo> methods = new HashMap<>();
  private final MethodTable<List<MethodInfo>> variants = new MethodTable<>();
  private final TypeInfo object;
  private final boolean hasLifetimeAnnotations;
  private final Carriers carriers;
  private final StructSizes structSizes = new StructSizes(this);
  private final InferredModels inferredModels = new InferredModels();
  private int methodCount;

  /**
   * Starts an empty catalog.
   *
   * @param viewpoint a module that sees all the classes that matter, or null to search every one
   */
  public Catalog(
      Elements elements,
      Types types,
      Trees trees,
      Models models,
      @Nullable ModuleElement viewpoint) {
    this.viewpoint = viewpoint;
    this.elements = elements;
    this.types = types;
    this.trees = trees;
    this.models = models;
    TypeElement root = Objects.requireNonNull(find("java.lang.Object"));
    this.object = new TypeInfo(this, root, "java.lang.Object", 0);
    classes.put(root, object);
    this.hasLifetimeAnnotations = find(Annotations.LIFETIME + "Lends") != null;
    this.carriers = new Carriers(this);
  }

  public Elements elements() {
    return elements;
  }

  public Types types() {
    return types;
  }

  public Trees trees() {
    return trees;
  }

  public Carriers carriers() {
    return carriers;
  }

  InferredModels inferredModels() {
    return inferredModels;
  }

  public StructSizes structSizes() {
    return structSizes;
  }

  public Models models() {
    return models;
  }

  /** Whether the lifetime annotations are on the class path, so that searching for them can pay. */
  public boolean hasLifetimeAnnotations() {
    return hasLifetimeAnnotations;
  }

  public TypeInfo anyType() {
    return object;
  }

  public TypeInfo typeOf(Tree tree) {
    TypeMirror type = Symbols.typeOf(tree);
    return type == null ? object : type(type);
  }

  public TypeInfo type(TypeMirror type) {
    // Asking a class type for its kind costs more than the look-up.
    TypeElement element = Symbols.classOf(type);
    TypeInfo known = element == null ? null : classes.get(element);
    if (known != null) {
      return known;
    }
    return switch (type.getKind()) {
      case DECLARED -> type((TypeElement) ((DeclaredType) type).asElement());
      case ARRAY -> arrayOf(type(((ArrayType) type).getComponentType()));
      case TYPEVAR -> type(((TypeVariable) type).getUpperBound());
      case INTERSECTION -> type(((IntersectionType) type).getBounds().get(0));
      case BOOLEAN, BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE, VOID -> primitive(type.getKind());
      default -> object;
    };
  }

  public TypeInfo type(TypeElement element) {
    TypeInfo known = classes.get(element);
    if (known == null) {
      known =
          new TypeInfo(
              this, element, Models.normalise(elements.getBinaryName(element).toString()), 0);
      classes.put(element, known);
      if (known.isFromSource()) {
        // No search finds a local class.
        named.put(known.name(), Optional.of(known));
      }
    }
    return known;
  }

  public TypeInfo arrayOf(TypeInfo component) {
    TypeInfo known = arrays.get(component);
    if (known == null) {
      boolean flat = component.element() == null && !component.name().endsWith("]");
      known = new TypeInfo(this, null, component.name() + "[]", flat ? 0 : Trait.CONTAINER.bit());
      arrays.put(component, known);
    }
    return known;
  }

  public TypeInfo primitive(TypeKind kind) {
    TypeInfo known = primitives.get(kind);
    if (known == null) {
      int traits =
          switch (kind) {
            case BOOLEAN -> Trait.VALUE.bit() | Trait.BOOLEAN.bit();
            case FLOAT, DOUBLE -> Trait.VALUE.bit() | Trait.FLOATING.bit();
            case LONG -> Trait.INTEGER.bit();
            case BYTE, SHORT, CHAR, INT -> Trait.VALUE.bit() | Trait.INTEGER.bit();
            default -> Trait.VALUE.bit();
          };
      known = new TypeInfo(this, null, kind.name().toLowerCase(Locale.ROOT), traits);
      primitives.put(kind, known);
    }
    return known;
  }

  /** The class with this qualified name, if the compilation has it. */
  public @Nullable TypeInfo typeNamed(String name) {
    Optional<TypeInfo> known = named.get(name);
    if (known == null) {
      TypeElement element = find(name);
      known = element == null ? Optional.empty() : Optional.of(type(element));
      named.put(name, known);
    }
    return known.orElse(null);
  }

  /** The class that has this {@link TypeInfo#name}, in which a dot may stand for a {@code $}. */
  public @Nullable TypeInfo typeOfContract(String name) {
    TypeInfo type = typeNamed(name);
    for (int dot = name.lastIndexOf('.');
        type == null && dot > 0;
        dot = name.lastIndexOf('.', dot - 1)) {
      // The name of the outermost class starts after some dot, and the rest is nested in it.
      type = withDollars(name, name.lastIndexOf('.', dot - 1) + 1);
    }
    return type;
  }

  private @Nullable TypeInfo withDollars(String name, int start) {
    String binary = name.substring(0, start) + name.substring(start).replace('.', '$');
    TypeInfo type = typeNamed(binary);
    for (int end = binary.lastIndexOf('$');
        type == null && end > start;
        end = binary.lastIndexOf('$', end - 1)) {
      type = typeNamed(binary.substring(0, end) + name.substring(end));
    }
    return type;
  }

  // A search of all the JDK's modules takes milliseconds for each name.
  private @Nullable TypeElement find(String name) {
    return viewpoint == null
        ? elements.getTypeElement(name)
        : elements.getTypeElement(viewpoint, name);
  }

  /** The class that declares a member. */
  public TypeInfo ownerOf(Element member) {
    return member.getEnclosingElement() instanceof TypeElement owner ? type(owner) : object;
  }

  public FieldFacts field(VariableElement field) {
    FieldFacts known = fields.get(field);
    if (known == null) {
      TypeInfo owner = ownerOf(field);
      Member member = new MemberInfo(this, field, owner);
      Contract modelled = Models.first(owner.entries(), member);
      Contract contract =
          AnnotatedContracts.of(field)
              .plus(modelled == null ? Contract.NOTHING : modelled)
              .plus(Models.additions(owner.entries(), member))
              .plus(FieldCapacities.of(this, field));
      known =
          new FieldFacts(
              member.name(), type(field.asType()), contract, carriers.isBarren(field.asType()));
      fields.put(field, known);
    }
    return known;
  }

  /** A method as called on its own class. */
  public MethodInfo method(ExecutableElement method) {
    MethodInfo known = methods.get(method);
    if (known == null) {
      known = new MethodInfo(this, method, ownerOf(method), null, methodCount++);
      methods.put(method, known);
    }
    return known;
  }

  /** A method as called on a receiver of this static type, whose models may say more. */
  public MethodInfo method(ExecutableElement method, TypeInfo receiver) {
    MethodInfo plain = method(method);
    if (receiver.entries().size() <= plain.owner().entries().size() || plain.isConstructor()) {
      return plain;
    }
    List<MethodInfo> known = variants.get(plain);
    if (known == null) {
      known = new ArrayList<>(1);
      variants.put(plain, known);
    }
    for (MethodInfo variant : known) {
      if (variant.receiver().equals(receiver)) {
        return variant;
      }
    }
    MethodInfo variant = new MethodInfo(this, method, receiver, plain, methodCount++);
    known.add(variant);
    return variant;
  }

  /** The method with this name and no parameters that a type declares or inherits. */
  public @Nullable MethodInfo methodNamed(TypeInfo type, String name) {
    for (TypeInfo declaring : type.lineage()) {
      for (Element member : declaring.declared(name)) {
        if (member instanceof ExecutableElement method && method.getParameters().isEmpty()) {
          return method(method, type);
        }
      }
    }
    return null;
  }
}
