package dev.tenure.checks.amounts;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Expressions;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Estimates an expression: the value of a number, or the length of a text, an array or a
 * collection. A variable is whatever its file assigns to it, in any order.
 */
final class Sizes {
  private static final List<String> LENGTHS =
      List.of("size", "length", "capacity", "remaining", "limit");

  /** Methods whose result has no more elements than their receiver. */
  private static final List<String> SAME_ELEMENTS =
      List.of("stream", "iterator", "filter", "map", "mapToObj", "boxed", "sorted", "toList");

  private final Catalog catalog;
  private final Source source;
  private final Definitions definitions;
  private final Map<Element, Amount> variables = new HashMap<>();

  Sizes(Catalog catalog, Source source, Definitions definitions) {
    this.catalog = catalog;
    this.source = source;
    this.definitions = definitions;
  }

  Amount of(ExpressionTree written) {
    ExpressionTree tree = Expressions.bare(written);
    Object constant = Symbols.constantOf(written);
    if (constant instanceof Number number) {
      return Amount.exactly(number.longValue());
    } else if (constant instanceof String text) {
      return Amount.exactly(text.length());
    } else if (catalog.typeOf(tree).isSubtypeOf("java.lang.CharSequence")) {
      return Amount.FEW;
    }
    Amount amount = estimate(tree);
    return amount.unknowns() > 0 && (isLimited(tree) || holdsFew(tree)) ? Amount.FEW : amount;
  }

  private Amount estimate(ExpressionTree tree) {
    if (tree instanceof BinaryTree binary) {
      return arithmetic(binary);
    } else if (tree instanceof ConditionalExpressionTree choice) {
      return of(choice.getTrueExpression()).or(of(choice.getFalseExpression()));
    } else if (tree instanceof NewArrayTree array) {
      return array.getInitializers() != null
          ? Amount.exactly(array.getInitializers().size())
          : of(array.getDimensions().get(0));
    } else if (tree instanceof ArrayAccessTree element) {
      return readFrom(element.getExpression());
    }
    Element named = Symbols.of(tree);
    ExpressionTree receiver = Expressions.receiverOf(tree);
    if (named == null) {
      return tree.getKind() == Tree.Kind.NULL_LITERAL ? Amount.FEW : Amount.DATA;
    } else if (receiver != null && Expressions.isArrayLength(tree)) {
      return of(receiver);
    } else if (isEnum(catalog.ownerOf(named))) {
      return Amount.FEW;
    }
    return tree instanceof MethodInvocationTree call ? call(call, named) : variable(named);
  }

  private Amount arithmetic(BinaryTree tree) {
    Amount left = of(tree.getLeftOperand());
    Amount right = of(tree.getRightOperand());
    Amount shift = right.isExact() ? Amount.exactly(1L << (right.factor() & 31)) : right;
    return switch (tree.getKind()) {
      case MULTIPLY -> left.times(right);
      case PLUS, OR -> left.plus(right);
      case MINUS -> left.minus(right);
      case DIVIDE -> left.dividedBy(right);
      case LEFT_SHIFT -> right.isExact() ? left.times(shift) : left.or(right);
      case RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> left.dividedBy(shift);
      case AND -> right.isExact() && right.factor() < 0 ? left : Amount.FEW;
      default -> Amount.FEW;
    };
  }

  private Amount call(MethodInvocationTree call, Element method) {
    String name = method.getSimpleName().toString();
    ExpressionTree receiver = Expressions.receiverOf(call);
    List<? extends ExpressionTree> arguments = call.getArguments();
    if (Symbols.isStatic(method) && catalog.ownerOf(method).name().startsWith("java.")) {
      return jdkFunction(name, arguments);
    } else if (!definitions.valuesOf(method).isEmpty()) {
      return variable(method);
    } else if (receiver != null
        && (SAME_ELEMENTS.contains(name) || (LENGTHS.contains(name) && arguments.isEmpty()))) {
      return of(receiver);
    } else if (Drivers.count(method) || name.equals("sizeof")) {
      return Amount.FEW;
    }
    return receiver != null && name.equals("get") ? readFrom(receiver) : Amount.DATA;
  }

  private Amount jdkFunction(String name, List<? extends ExpressionTree> arguments) {
    if (arguments.isEmpty()) {
      return Amount.FEW;
    }
    Amount first = of(arguments.get(0));
    Amount last = of(arguments.get(arguments.size() - 1));
    return switch (name) {
      case "min" -> first.atMost(last);
      case "max" -> first.or(last);
      case "multiplyExact" -> first.times(last);
      case "addExact" -> first.plus(last);
      case "range", "rangeClosed" -> last.minus(first);
      case "abs", "ceil", "floor", "round", "toIntExact", "toUnsignedLong", "stream", "copyOf" ->
          first;
      case "of", "asList" ->
          Symbols.typeOf(arguments.get(0)) instanceof ArrayType && arguments.size() == 1
              ? first
              : Amount.exactly(arguments.size());
      case "clamp", "log", "numberOfLeadingZeros", "numberOfTrailingZeros", "bitCount" ->
          Amount.FEW;
      default -> Amount.DATA;
    };
  }

  private Amount readFrom(ExpressionTree buffer) {
    return definitions.isFilledByDriver(Symbols.of(buffer)) ? Amount.FEW : Amount.DATA;
  }

  private Amount variable(Element variable) {
    // A variable that is defined by way of itself can grow.
    Amount known = variables.putIfAbsent(variable, Amount.DATA);
    if (known == null) {
      known = assigned(variable);
      variables.put(variable, known);
    }
    return known;
  }

  private Amount assigned(Element variable) {
    ExpressionTree end = definitions.endOf(variable);
    Amount amount = end == null ? null : of(end);
    for (ExpressionTree value : definitions.valuesOf(variable)) {
      amount = amount == null ? of(value) : amount.or(of(value));
    }
    if (amount == null) {
      return isSetting(variable) ? setting(variable) : Amount.DATA;
    } else if (isSetting(variable) && amount.unknowns() > 0) {
      return setting(variable);
    }
    boolean isStepped = end == null && !definitions.stepsOf(variable).isEmpty();
    boolean isSetElsewhere =
        amount.isExact()
            && variable.getKind() == ElementKind.FIELD
            && !Symbols.isPrivate(variable)
            && !variable.getModifiers().contains(Modifier.FINAL);
    return isStepped || isSetElsewhere ? amount.or(Amount.DATA) : amount;
  }

  /** A static final number that is no constant, such as a struct's size. */
  private boolean isSetting(Element variable) {
    return variable.getKind() == ElementKind.FIELD
        && Symbols.isStatic(variable)
        && variable.getModifiers().contains(Modifier.FINAL)
        && variable.asType().getKind().isPrimitive();
  }

  private Amount setting(Element field) {
    boolean isSize = field.getSimpleName().contentEquals("SIZEOF");
    int size = isSize ? catalog.structSizes().of(catalog.ownerOf(field)) : 0;
    return size > 0 ? Amount.exactly(size) : Amount.FEW;
  }

  /** Whether the method compares a value with something, and so has thought of its size. */
  private boolean isLimited(ExpressionTree use) {
    boolean isDefinition = false;
    Tree outer = use;
    while (outer != null && !(outer instanceof MethodTree)) {
      isDefinition |= outer instanceof VariableTree && catalog.typeOf(outer).has(Trait.INTEGER);
      outer = definitions.parentOf(outer);
    }
    Element method = outer == null ? null : Symbols.of(outer);
    Tree variable = use instanceof MethodInvocationTree ? Expressions.receiverOf(use) : use;
    if (method == null || variable == null) {
      return false;
    }
    for (Definitions.Limit limit : definitions.limitsOf(Symbols.of(variable))) {
      // A size that is worked out first may be tested later.
      if (method.equals(limit.method())
          && (isDefinition || source.end(limit.test()) <= source.start(use))) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is a collection of enum constants or of a driver's objects. */
  private boolean holdsFew(ExpressionTree tree) {
    TypeMirror type = Symbols.typeOf(tree);
    if (type == null || type.getKind().isPrimitive()) {
      return false;
    }
    TypeInfo element = catalog.type(elementOf(type));
    return isEnum(element) || (Drivers.isHandle(element) && !isPartOfData(tree));
  }

  private static TypeMirror elementOf(TypeMirror type) {
    if (type instanceof ArrayType array) {
      return array.getComponentType();
    }
    return type instanceof DeclaredType generic && !generic.getTypeArguments().isEmpty()
        ? generic.getTypeArguments().get(0)
        : type;
  }

  /** Whether it is an element, or a part of one, that a loop over the program's data visits. */
  private boolean isPartOfData(@Nullable ExpressionTree tree) {
    if (tree == null) {
      return false;
    }
    ExpressionTree whole =
        tree instanceof ArrayAccessTree element
            ? element.getExpression()
            : definitions.walkedBy(Symbols.of(tree));
    return whole != null ? of(whole).unknowns() > 0 : isPartOfData(Expressions.receiverOf(tree));
  }

  private static boolean isEnum(TypeInfo type) {
    return type.isSubtypeOf("java.lang.Enum");
  }
}
