package dev.tenure.checks.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.tools.javac.code.Attribute;
import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.tree.JCTree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** The few facts of attributed trees that javac's public API gives only slowly or not at all. */
public final class Symbols {
  private static final List<String> OF_EVERY_OBJECT = List.of("equals", "hashCode", "toString");

  private Symbols() {}

  /** What a name, a call or a declaration refers to. */
  public static @Nullable Element of(Tree tree) {
    if (tree instanceof JCTree.JCIdent name) {
      return name.sym == null ? null : name.sym.baseSymbol();
    } else if (tree instanceof JCTree.JCFieldAccess select) {
      return select.sym == null ? null : select.sym.baseSymbol();
    } else if (tree instanceof JCTree.JCMethodInvocation call) {
      return of(call.meth);
    } else if (tree instanceof JCTree.JCVariableDecl variable) {
      return variable.sym;
    } else if (tree instanceof JCTree.JCNewClass creation) {
      return creation.constructor == null ? null : creation.constructor.baseSymbol();
    } else if (tree instanceof JCTree.JCMemberReference reference) {
      return reference.sym == null ? null : reference.sym.baseSymbol();
    } else if (tree instanceof JCTree.JCMethodDecl method) {
      return method.sym;
    } else if (tree instanceof JCTree.JCClassDecl type) {
      return type.sym;
    }
    return null;
  }

  public static @Nullable TypeMirror typeOf(Tree tree) {
    return ((JCTree) tree).type;
  }

  /** The class of a type that has just one. */
  static @Nullable TypeElement classOf(TypeMirror type) {
    return type instanceof Type.ClassType named && !named.isIntersection() && !named.isUnion()
        ? (Symbol.ClassSymbol) named.tsym
        : null;
  }

  /** The value of a constant expression: a number, a string or a boolean. */
  public static @Nullable Object constantOf(Tree tree) {
    Type type = ((JCTree) tree).type;
    Object value = type == null ? null : type.constValue();
    if (type != null && value instanceof Integer bit && type.getKind() == TypeKind.BOOLEAN) {
      return bit != 0;
    }
    return value;
  }

  /** A file's module if that is the unnamed one. A build for Java 8 has none. */
  static @Nullable ModuleElement unnamedModuleOf(CompilationUnitTree file) {
    Symbol.ModuleSymbol module = ((JCTree.JCCompilationUnit) file).modle;
    return module != null && !module.isNoModule() && module.isUnnamed() ? module : null;
  }

  public static boolean isStatic(Element element) {
    return (((Symbol) element).flags() & Flags.STATIC) != 0;
  }

  public static boolean isPrivate(Element element) {
    return (((Symbol) element).flags() & Flags.PRIVATE) != 0;
  }

  /** Whether an element is {@code this} or {@code super}. */
  public static boolean isThis(@Nullable Element element) {
    return element instanceof Symbol.VarSymbol variable
        && (variable.name.equals(variable.name.table.names._this)
            || variable.name.equals(variable.name.table.names._super));
  }

  static boolean isConstructor(Element member) {
    return ((Symbol) member).isConstructor();
  }

  /** Whether a call passes loose arguments for a variable-arity parameter. */
  public static boolean spreadsArguments(Tree call) {
    return call instanceof JCTree.JCMethodInvocation invocation
        ? invocation.varargsElement != null
        : call instanceof JCTree.JCNewClass creation && creation.varargsElement != null;
  }

  /** Whether javac, and not the source, assigns this record constructor's fields. */
  public static boolean assignsFieldsImplicitly(ExecutableElement constructor) {
    long implicit = Flags.COMPACT_RECORD_CONSTRUCTOR | Flags.GENERATEDCONSTR;
    return ((Symbol) constructor).owner.getKind() == ElementKind.RECORD
        && (((Symbol) constructor).flags() & implicit) != 0;
  }

  /** Whether javac has worked out the types in a source class's bodies. */
  public static boolean isAttributed(TypeElement type) {
    return (((Symbol) type).flags() & Flags.UNATTRIBUTED) == 0;
  }

  public static boolean hasOuterInstance(TypeElement type) {
    return ((Symbol) type).hasOuterInstance();
  }

  /** The class in which an element is declared; for a class, the one around it. */
  public static @Nullable TypeElement classAround(Element element) {
    Element outer = element.getEnclosingElement();
    while (outer != null && !(outer instanceof TypeElement)) {
      outer = outer.getEnclosingElement();
    }
    return (TypeElement) outer;
  }

  /** The class file that a class was read from, or null if it is compiled from source. */
  public static @Nullable JavaFileObject classFileOf(TypeElement type) {
    JavaFileObject file = ((Symbol.ClassSymbol) type).classfile;
    return file != null && file.getKind() == JavaFileObject.Kind.CLASS ? file : null;
  }

  /** The direct supertypes of a class that are on the class path, its superclass first. */
  static List<TypeElement> supertypesOf(TypeElement type) {
    List<TypeElement> direct = new ArrayList<>();
    try {
      if (type.getSuperclass() instanceof DeclaredType parent) {
        direct.add((TypeElement) parent.asElement());
      }
      for (TypeMirror implemented : type.getInterfaces()) {
        direct.add((TypeElement) ((DeclaredType) implemented).asElement());
      }
    } catch (Symbol.CompletionFailure missing) {
      // A library's optional dependency: javac itself has not needed it.
      return List.of();
    }
    return direct;
  }

  /** The members of a class, or none if its class file is missing. */
  public static List<? extends Element> membersOf(TypeElement type) {
    try {
      return type.getEnclosedElements();
    } catch (Symbol.CompletionFailure missing) {
      return List.of();
    }
  }

  /** The types of the instance fields that a class declares. */
  static List<TypeMirror> instanceFieldTypesOf(TypeElement type) {
    List<TypeMirror> types = new ArrayList<>();
    for (Symbol member : scopeOf(type)) {
      if (member instanceof Symbol.VarSymbol
          && (member.flags() & (Flags.STATIC | Flags.SYNTHETIC)) == 0) {
        types.add(member.type);
      }
    }
    return types;
  }

  /** Whether an interface declares two abstract methods that surely stay two. */
  static boolean hasSeveralAbstractMethods(TypeElement type) {
    Symbol first = null;
    for (Symbol member : scopeOf(type)) {
      if ((member.flags() & (Flags.ABSTRACT | Flags.DEFAULT)) == Flags.ABSTRACT
          && member instanceof Symbol.MethodSymbol
          && !OF_EVERY_OBJECT.contains(member.name.toString())) {
        if (first != null && !first.name.equals(member.name)) {
          return true;
        }
        first = member;
      }
    }
    return false;
  }

  // Unlike the public list of members, this loads no nested class.
  private static Iterable<Symbol> scopeOf(TypeElement type) {
    try {
      return ((Symbol) type).members().getSymbols();
    } catch (Symbol.CompletionFailure missing) {
      return List.of();
    }
  }

  /** Whether a method or a parameter of it has any annotation but {@code @Override}. */
  static boolean mayBeAnnotated(ExecutableElement element) {
    Symbol.MethodSymbol method = (Symbol.MethodSymbol) element;
    for (Attribute.Compound annotation : method.getRawAttributes()) {
      if (!annotation.type.tsym.name.contentEquals("Override")) {
        return true;
      }
    }
    // A class file's parameters are made on demand, and at once if they have annotations.
    for (var rest = method.params; rest != null && rest.tail != null; rest = rest.tail) {
      if (rest.head.hasAnnotations() || rest.head.type.isAnnotated()) {
        return true;
      }
    }
    return !method.getRawTypeAttributes().isEmpty();
  }

  static List<? extends AnnotationMirror> annotationsOf(Element element) {
    try {
      return element.getAnnotationMirrors();
    } catch (Symbol.CompletionFailure missing) {
      return List.of();
    }
  }
}
