package dev.tenure.survey;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A place where a method ends a loan. It is found by syntax alone, so that the choice owes nothing
 * to the checks.
 *
 * @param statement the call, or the declaration of the resource that closes itself
 * @param owner the variable that holds the {@code TempVars}, the stack or the pooled object
 * @param before the statements that run before it in its block, or in the block that it guards
 * @param after the statements that follow in the same block
 */
record Reclaim(
    Lender lender,
    StatementTree statement,
    String owner,
    List<? extends StatementTree> before,
    List<? extends StatementTree> after) {

  /** Whose loan it is. */
  enum Lender {
    TEMP_VARS,
    STACK,
    POOL
  }

  /** The reclaims in a method, in source order. */
  static List<Reclaim> in(TreePath method) {
    List<Reclaim> found = new ArrayList<>();
    Map<String, String> types = new HashMap<>();
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        return tree.equals(method.getLeaf()) ? super.visitMethod(tree, null) : null;
      }

      @Override
      public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        String name = tree.getName().toString();
        types.put(name, String.valueOf(tree.getType()));
        if (getCurrentPath().getParentPath().getLeaf() instanceof TryTree guarded
            && String.valueOf(tree.getInitializer()).endsWith("stackPush()")) {
          found.add(
              new Reclaim(Lender.STACK, tree, name, guarded.getBlock().getStatements(), List.of()));
        }
        return super.visitVariable(tree, null);
      }

      @Override
      public @Nullable Void visitExpressionStatement(
          ExpressionStatementTree tree, @Nullable Void unused) {
        if (tree.getExpression() instanceof MethodInvocationTree call
            && call.getMethodSelect() instanceof MemberSelectTree select) {
          String receiver = select.getExpression().toString();
          String type = types.getOrDefault(receiver, "");
          String name = select.getIdentifier().toString();
          if (type.equals("TempVars") && name.equals("release")) {
            add(Lender.TEMP_VARS, receiver);
          } else if (type.equals("MemoryStack") && name.matches("pop|setPointer")) {
            add(Lender.STACK, receiver);
          } else if (name.equals("free")
              && receiver.toLowerCase(Locale.ROOT).contains("pool")
              && call.getArguments().size() == 1
              && call.getArguments().getFirst() instanceof IdentifierTree freed) {
            add(Lender.POOL, freed.toString());
          }
        }
        return super.visitExpressionStatement(tree, null);
      }

      private void add(Lender lender, String owner) {
        TreePath parent = getCurrentPath().getParentPath();
        StatementTree statement = (StatementTree) getCurrentPath().getLeaf();
        if (parent.getLeaf() instanceof BlockTree block) {
          List<? extends StatementTree> all = block.getStatements();
          int at = all.indexOf(statement);
          List<StatementTree> before = new ArrayList<>(all.subList(0, at));
          if (parent.getParentPath().getLeaf() instanceof TryTree guarded
              && block.equals(guarded.getFinallyBlock())) {
            before.addAll(0, guarded.getBlock().getStatements());
          }
          found.add(new Reclaim(lender, statement, owner, before, all.subList(at + 1, all.size())));
        }
      }
    }.scan(method, null);
    return found;
  }

  /** The locals among the earlier statements that are set to one of the owner's loans. */
  List<VariableTree> loans() {
    List<VariableTree> loans = new ArrayList<>();
    for (StatementTree earlier : before) {
      if (earlier instanceof VariableTree local && isLoan(local)) {
        loans.add(local);
      }
    }
    return loans;
  }

  private boolean isLoan(VariableTree local) {
    String value = String.valueOf(local.getInitializer());
    String own = owner.replace("$", "\\$");
    return switch (lender) {
      case TEMP_VARS -> value.matches("(?s)" + own + "\\.\\w+(\\.set\\(.*\\))?") && isObject(local);
      case STACK ->
          value.matches("(?s)\\w+\\.[mc]alloc\\((\\w+, )?" + own + "\\)")
              || (value.matches("(?s)" + own + "\\.(?!get)\\w+\\(.*\\)")
                  && (isObject(local) || isAddress(local, value)));
      case POOL -> false;
    };
  }

  private boolean isAddress(VariableTree local, String value) {
    return String.valueOf(local.getType()).equals("long") && value.startsWith(owner + ".n");
  }

  private static boolean isObject(VariableTree local) {
    return !(local.getType() instanceof PrimitiveTypeTree);
  }

  /** The last earlier statement that names a loan, if any. */
  @Nullable StatementTree lastUse() {
    Set<String> names = new HashSet<>();
    loans().forEach(local -> names.add(local.getName().toString()));
    if (lender != Lender.STACK) {
      names.add(owner);
    }
    for (StatementTree earlier : before.reversed()) {
      // Above such a statement the call would end the loan twice, or not compile.
      if (earlier.toString().contains(statement.toString())
          || (earlier instanceof VariableTree local
              && mentions(statement, Set.of(local.getName().toString())))) {
        return null;
      }
      if (mentions(earlier, names)) {
        return earlier.toString().matches("(?s)" + owner + " = .*") ? null : earlier;
      }
    }
    return null;
  }

  private static boolean mentions(Tree tree, Set<String> names) {
    Set<String> seen = new HashSet<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void unused) {
        seen.add(name.toString());
        return null;
      }
    }.scan(tree, null);
    return seen.stream().anyMatch(names::contains);
  }
}
