package dev.tenure.checks.ir;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;

/** Lowers expressions; each gives the register that holds its value. */
final class Expressions {
  final Places places;
  final Patterns patterns;
  final Invocations invocations;
  final Omissions omissions;

  private final Emitter out;
  private final Statements statements;

  Expressions(Emitter out, Statements statements, TypeInfo owner) {
    this.out = out;
    this.statements = statements;
    this.places = new Places(out, this, owner);
    this.omissions = new Omissions(out, this);
    this.patterns = new Patterns(out, this);
    this.invocations = new Invocations(out, this, statements);
  }

  Operand operand(ExpressionTree tree) {
    return out.operand(lower(tree), tree);
  }

  /** The object before a dot. An enum constant there is a singleton with fields, not a number. */
  Operand qualifier(ExpressionTree tree) {
    Element element = Symbols.of(tree);
    boolean singleton = element != null && element.getKind() == ElementKind.ENUM_CONSTANT;
    return singleton
        ? out.operand(places.read(places.of(tree), out.catalog.typeOf(tree)), tree)
        : operand(tree);
  }

  int lower(ExpressionTree tree) {
    TypeInfo type = out.catalog.typeOf(tree);
    Object constant = Symbols.constantOf(tree);
    if (constant != null) {
      return out.constant(type, constant);
    }
    return switch (tree.getKind()) {
      case IDENTIFIER, MEMBER_SELECT, ARRAY_ACCESS -> read(tree, type);
      case METHOD_INVOCATION -> invocations.call((MethodInvocationTree) tree, type);
      case NEW_CLASS -> invocations.creation((NewClassTree) tree, type);
      case LAMBDA_EXPRESSION -> invocations.lambda((LambdaExpressionTree) tree, type);
      case MEMBER_REFERENCE -> invocations.reference((MemberReferenceTree) tree, type);
      case NEW_ARRAY -> array((NewArrayTree) tree, type);
      case NULL_LITERAL -> out.define(type, Op.Origin.NULL);
      case PARENTHESIZED -> lower(((ParenthesizedTree) tree).getExpression());
      case TYPE_CAST -> cast((TypeCastTree) tree, type);
      case ASSIGNMENT -> assignment((AssignmentTree) tree);
      case CONDITIONAL_EXPRESSION -> conditional((ConditionalExpressionTree) tree, type);
      case CONDITIONAL_AND -> shortCircuit((BinaryTree) tree, false);
      case CONDITIONAL_OR -> shortCircuit((BinaryTree) tree, true);
      case INSTANCE_OF -> instanceOf((InstanceOfTree) tree);
      case SWITCH_EXPRESSION -> statements.switches.expression((SwitchExpressionTree) tree, type);
      default -> operator(tree, type);
    };
  }

  private int read(ExpressionTree tree, TypeInfo type) {
    Element element = Symbols.of(tree);
    if (element != null && element.getKind() == ElementKind.ENUM_CONSTANT) {
      return out.constant(type, element);
    }
    if (tree instanceof MemberSelectTree select && select.getIdentifier().contentEquals("class")) {
      return out.constant(type, out.catalog.typeOf(select.getExpression()));
    }
    return places.read(places.of(tree), type);
  }

  private int array(NewArrayTree tree, TypeInfo type) {
    for (ExpressionTree dimension : tree.getDimensions()) {
      omissions.discard(dimension);
    }
    return array(tree.getInitializers() == null ? List.of() : tree.getInitializers(), type, tree);
  }

  /** A new array of these elements, from an initialiser or from loose arguments. */
  int array(List<? extends ExpressionTree> elements, TypeFacts type, Tree tree) {
    Operand array = out.operand(out.define(type, Op.Origin.NEW), tree);
    int index = 0;
    for (ExpressionTree element : elements) {
      // Tables of constants can be huge, and hold nothing of interest.
      if (Symbols.constantOf(element) == null) {
        Operand value = operand(element);
        int key = out.constant(out.catalog.primitive(TypeKind.INT), index);
        out.emit(
            new Op.Store(array, null, key, value, value.site(), !(tree instanceof NewArrayTree)));
      }
      index++;
    }
    return array.register();
  }

  private int cast(TypeCastTree tree, TypeInfo type) {
    int value = lower(tree.getExpression());
    boolean converts = type.element() == null && type.has(Trait.VALUE);
    return converts ? other(type, value, value, type.name()) : out.copy(type, value);
  }

  private int assignment(AssignmentTree tree) {
    Places.Place place = places.of(tree.getVariable());
    Operand value = operand(tree.getExpression());
    // Each read of the unknown register is another value, and this one is read twice.
    if (value.register() == Body.UNKNOWN && out.catalog.typeOf(tree).has(Trait.BOOLEAN)) {
      value = out.operand(out.copy(out.booleanType(), Body.UNKNOWN), tree.getExpression());
    }
    places.write(place, value, tree);
    return value.register();
  }

  private int conditional(ConditionalExpressionTree tree, TypeInfo type) {
    int otherwise = out.newLabel();
    int end = out.newLabel();
    out.jumpIf(lower(tree.getCondition()), false, otherwise);
    int result = out.copy(type, lower(tree.getTrueExpression()));
    out.jump(end);
    out.place(otherwise);
    out.emit(new Op.Move(result, lower(tree.getFalseExpression()), false));
    out.place(end);
    return result;
  }

  private int shortCircuit(BinaryTree tree, boolean decisive) {
    int end = out.newLabel();
    int left = lower(tree.getLeftOperand());
    int start = out.position();
    int result = out.copy(out.booleanType(), left);
    out.jumpIf(result, decisive, end);
    int right = lower(tree.getRightOperand());
    if (left == Body.UNKNOWN && right == Body.UNKNOWN && out.position() == start + 2) {
      out.dropFrom(start);
      return Body.UNKNOWN;
    }
    out.emit(new Op.Move(result, right, false));
    out.place(end);
    return result;
  }

  private int instanceOf(InstanceOfTree tree) {
    Operand value = operand(tree.getExpression());
    return tree.getPattern() == null
        ? patterns.typeTest(value.register(), out.catalog.typeOf(tree.getType()))
        : patterns.match(value, tree.getPattern());
  }

  private int operator(ExpressionTree tree, TypeInfo type) {
    if ((out.skips(type) || type.isText()) && omissions.discardOperands(tree)) {
      return Body.UNKNOWN;
    }
    if (tree instanceof BinaryTree binary) {
      int left = lower(binary.getLeftOperand());
      return binary(tree.getKind(), type, left, lower(binary.getRightOperand()));
    }
    if (tree instanceof CompoundAssignmentTree compound) {
      Places.Place place = places.of(compound.getVariable());
      if (out.skips(type)) {
        omissions.discard(compound.getExpression());
        places.write(place, out.operand(Body.UNKNOWN, tree), tree);
        return Body.UNKNOWN;
      }
      int old = places.read(place, type);
      int value = binary(tree.getKind(), type, old, lower(compound.getExpression()));
      places.write(place, out.operand(value, tree), tree);
      return value;
    }
    return tree instanceof UnaryTree unary
        ? unary(unary, type)
        : out.define(type, Op.Origin.UNKNOWN);
  }

  private int unary(UnaryTree tree, TypeInfo type) {
    return switch (tree.getKind()) {
      case LOGICAL_COMPLEMENT -> not(lower(tree.getExpression()));
      case PREFIX_INCREMENT -> step(tree, type, Op.Operator.ADD, true);
      case POSTFIX_INCREMENT -> step(tree, type, Op.Operator.ADD, false);
      case PREFIX_DECREMENT -> step(tree, type, Op.Operator.SUBTRACT, true);
      case POSTFIX_DECREMENT -> step(tree, type, Op.Operator.SUBTRACT, false);
      default -> {
        int value = lower(tree.getExpression());
        yield other(type, value, value, tree.getKind().name());
      }
    };
  }

  private int step(UnaryTree tree, TypeInfo type, Op.Operator operator, boolean givesNew) {
    Places.Place place = places.of(tree.getExpression());
    int old = out.copy(type, places.read(place, type));
    int value = out.compute(type, operator, old, out.constant(type, 1));
    places.write(place, out.operand(value, tree), tree);
    return givesNew ? value : old;
  }

  private int binary(Tree.Kind kind, TypeInfo type, int a, int b) {
    return switch (kind) {
      case PLUS, PLUS_ASSIGNMENT -> out.compute(type, Op.Operator.ADD, a, b);
      case MINUS, MINUS_ASSIGNMENT -> out.compute(type, Op.Operator.SUBTRACT, a, b);
      case MULTIPLY, MULTIPLY_ASSIGNMENT -> out.compute(type, Op.Operator.MULTIPLY, a, b);
      case AND, AND_ASSIGNMENT -> out.compute(type, Op.Operator.AND, a, b);
      case OR, OR_ASSIGNMENT -> out.compute(type, Op.Operator.OR, a, b);
      case XOR, XOR_ASSIGNMENT -> out.compute(type, Op.Operator.XOR, a, b);
      case LESS_THAN -> out.compute(type, Op.Operator.LESS, a, b);
      case GREATER_THAN -> out.compute(type, Op.Operator.LESS, b, a);
      case GREATER_THAN_EQUAL -> not(out.compute(type, Op.Operator.LESS, a, b));
      case LESS_THAN_EQUAL -> not(out.compute(type, Op.Operator.LESS, b, a));
      case EQUAL_TO -> out.compute(type, Op.Operator.EQUAL, a, b);
      case NOT_EQUAL_TO -> not(out.compute(type, Op.Operator.EQUAL, a, b));
      default -> other(type, a, b, kind.name());
    };
  }

  private int not(int value) {
    return value == Body.UNKNOWN
        ? value
        : out.compute(out.booleanType(), Op.Operator.NOT, value, value);
  }

  private int other(TypeInfo type, int left, int right, String detail) {
    int register = out.temporary(type);
    out.emit(new Op.Compute(register, Op.Operator.OTHER, left, right, detail));
    return register;
  }
}
