package dev.tenure.checks.javac;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import org.jspecify.annotations.Nullable;

/** Small questions about the shape of an expression. */
public final class Expressions {
  private Expressions() {}

  /** An expression without its parentheses and casts. */
  public static ExpressionTree bare(ExpressionTree tree) {
    if (tree instanceof ParenthesizedTree parenthesized) {
      return bare(parenthesized.getExpression());
    }
    return tree instanceof TypeCastTree cast ? bare(cast.getExpression()) : tree;
  }

  /** What stands before the dot of a field or a call, if anything. */
  public static @Nullable ExpressionTree receiverOf(Tree tree) {
    Tree name = tree instanceof MethodInvocationTree call ? call.getMethodSelect() : tree;
    return name instanceof MemberSelectTree select ? bare(select.getExpression()) : null;
  }

  /** The name of the variable or method that a tree refers to, or an empty string. */
  public static String nameOf(Tree tree) {
    Element element = Symbols.of(tree);
    return element == null ? "" : element.getSimpleName().toString();
  }

  /** Whether a name in camel case starts with one of these words, as {@code addLast} does. */
  public static boolean startsWithWord(String name, List<String> words) {
    for (String word : words) {
      if (name.startsWith(word)
          && (name.length() == word.length()
              || !Character.isLowerCase(name.charAt(word.length())))) {
        return true;
      }
    }
    return false;
  }

  public static boolean isOrdering(Tree tree) {
    return switch (tree.getKind()) {
      case LESS_THAN, LESS_THAN_EQUAL, GREATER_THAN, GREATER_THAN_EQUAL -> true;
      default -> false;
    };
  }

  public static boolean isIncrementOrDecrement(Tree tree) {
    return switch (tree.getKind()) {
      case PREFIX_INCREMENT, POSTFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_DECREMENT -> true;
      default -> false;
    };
  }

  /** A tree and all the trees inside it. */
  public static List<Tree> partsOf(Tree whole) {
    List<Tree> parts = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree != null) {
          parts.add(tree);
        }
        return super.scan(tree, null);
      }
    }.scan(whole, null);
    return parts;
  }

  /** The variables and fields that a tree names, other than {@code this} and an array's length. */
  public static List<Element> variablesIn(Tree whole) {
    List<Element> variables = new ArrayList<>();
    for (Tree part : partsOf(whole)) {
      if (Symbols.of(part) instanceof VariableElement variable
          && !Symbols.isThis(variable)
          && !isArrayLength(part)) {
        variables.add(variable);
      }
    }
    return variables;
  }

  public static boolean isArrayLength(Tree tree) {
    return tree instanceof MemberSelectTree select
        && Symbols.typeOf(select.getExpression()) instanceof ArrayType
        && select.getIdentifier().contentEquals("length");
  }
}
