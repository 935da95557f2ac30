package dev.tenure.checks.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.code.Type;
import com.sun.tools.javac.code.TypeTag;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.TreeScanner;
import com.sun.tools.javac.util.List;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * What one quick look at a body shows: whom it calls, and whether loans can concern it. Every tree
 * of a build passes through here, so it reads javac's own classes, which is faster than the public
 * API.
 */
public final class Sketch extends TreeScanner {
  private static final int LENDER_OR_VIEW = Trait.LENDER.bit() | Trait.VIEW.bit();

  private final Catalog catalog;
  private final Carriers carriers;
  private final ArrayList<MethodInfo> callees = new ArrayList<>();
  private final ArrayList<MethodInfo> handedTo = new ArrayList<>();
  private List<ClassTree> classes = List.nil();
  private List<Symbol> carryingParameters = List.nil();
  private boolean namesLender;
  private boolean movesLoans;

  /** Whether the class is local, so that a variable may really be a field of it. */
  private final boolean capturing;

  /** Whether a variable may be a lender or a view. Until one is declared, none needs a look. */
  private boolean watchesVariables;

  private Sketch(Catalog catalog, boolean capturing) {
    this.catalog = catalog;
    this.carriers = catalog.carriers();
    this.capturing = capturing;
    this.watchesVariables = capturing;
  }

  /** Looks at a method with a body or, given none, at the class's static initialisers. */
  public static Sketch of(
      Catalog catalog, ClassTree owner, boolean isLocal, @Nullable MethodTree tree) {
    Sketch sketch = new Sketch(catalog, isLocal);
    JCTree.JCMethodDecl method = (JCTree.JCMethodDecl) tree;
    if (method == null || method.sym.isConstructor()) {
      sketch.initialisers((JCTree.JCClassDecl) owner, method == null);
    }
    if (method != null) {
      sketch.signature(method);
      List<JCTree.JCStatement> statements = method.body.stats;
      sketch.movesLoans |= statements.last() instanceof JCTree.JCThrow;
      sketch.scan(statements);
    }
    return sketch;
  }

  /** The methods that it may run, some of them more than once. */
  public java.util.List<MethodInfo> callees() {
    return callees;
  }

  /** The callees to which it hands a parameter that can carry a loan, or its own object. */
  public java.util.List<MethodInfo> handedTo() {
    return handedTo;
  }

  /** The local and anonymous classes that it declares. */
  public java.util.List<ClassTree> classes() {
    return classes;
  }

  /** Whether it has a lender or a view in hand. */
  public boolean namesLender() {
    return namesLender;
  }

  /** Whether it may itself keep, return, replace or test a loan, or never returns. */
  public boolean movesLoans() {
    return movesLoans;
  }

  private void initialisers(JCTree.JCClassDecl owner, boolean statics) {
    for (List<JCTree> members = owner.defs; members.tail != null; members = members.tail) {
      if (members.head instanceof JCTree.JCVariableDecl field) {
        if (field.init != null && Symbols.isStatic(field.sym) == statics) {
          scan(field.init);
        }
      } else if (members.head instanceof JCTree.JCBlock block && block.isStatic() == statics) {
        scan(block);
      }
    }
  }

  private void signature(JCTree.JCMethodDecl method) {
    for (List<JCTree.JCVariableDecl> rest = method.params; rest.tail != null; rest = rest.tail) {
      Symbol parameter = rest.head.sym;
      watchesVariables |= isLenderOrView(parameter.type);
      if (carriers.mayCarry(parameter.type)) {
        carryingParameters = carryingParameters.prepend(parameter);
        // Callers need to know whether it tolerates failure, and what it reads of a container or of
        // a struct.
        movesLoans |=
            catalog.hasLifetimeAnnotations()
                || isStruct(catalog.type(parameter.type))
                || (catalog.type(parameter.type).has(Trait.CONTAINER)
                    && carriers.mayStay(parameter.type));
      }
    }
    movesLoans |=
        !carryingParameters.isEmpty()
            && method.sym.isConstructor()
            && Symbols.assignsFieldsImplicitly(method.sym);
    namesLender |= !Symbols.isStatic(method.sym) && catalog.ownerOf(method.sym).has(Trait.LENDER);
  }

  private static boolean isStruct(TypeInfo type) {
    return type.has(Trait.MEMORY) && !type.name().startsWith("java.");
  }

  private boolean isLenderOrView(@Nullable Type type) {
    return type instanceof Type.ClassType && (catalog.type(type).traits() & LENDER_OR_VIEW) != 0;
  }

  private void name(Symbol.VarSymbol variable, Type type) {
    boolean isField = variable.owner instanceof Symbol.ClassSymbol;
    if (isField || watchesVariables) {
      namesLender |= isLenderOrView(type);
      if (!movesLoans) {
        movesLoans =
            isField
                ? carriers.mayStay(variable.type)
                : capturing && carriers.mayCarry(variable.type);
      }
    }
  }

  private @Nullable MethodInfo call(@Nullable Symbol target, Type type) {
    namesLender |= isLenderOrView(type);
    if (!(target instanceof Symbol.MethodSymbol)) {
      return null;
    }
    MethodInfo callee = catalog.method((Symbol.MethodSymbol) target.baseSymbol());
    callees.add(callee);
    return callee;
  }

  /** Whether an expression is, or is made from, a parameter that can carry a loan. */
  private boolean involvesParameter(@Nullable JCTree tree) {
    if (tree == null || carryingParameters.isEmpty() || catalog.typeOf(tree).has(Trait.VALUE)) {
      return false;
    }
    if (tree instanceof JCTree.JCIdent name) {
      return carryingParameters.contains(name.sym) || carriers.isMadeForLoans(catalog.typeOf(tree));
    } else if (tree instanceof JCTree.JCMethodInvocation call) {
      return carriers.mayCarry(catalog.typeOf(call))
          && (anyInvolvesParameter(call.args) || involvesParameter(receiverOf(call)));
    } else if (tree instanceof JCTree.JCNewClass creation) {
      return creation.def != null || anyInvolvesParameter(creation.args);
    }
    return !tree.type.hasTag(TypeTag.BOT) && !(tree instanceof JCTree.JCFieldAccess);
  }

  private boolean anyInvolvesParameter(List<JCTree.JCExpression> trees) {
    if (!carryingParameters.isEmpty()) {
      for (List<JCTree.JCExpression> rest = trees; rest.tail != null; rest = rest.tail) {
        if (involvesParameter(rest.head)) {
          return true;
        }
      }
    }
    return false;
  }

  private static @Nullable JCTree receiverOf(JCTree.JCMethodInvocation call) {
    return call.meth instanceof JCTree.JCFieldAccess select ? select.selected : null;
  }

  @Override
  public void visitIdent(JCTree.JCIdent tree) {
    if (tree.sym instanceof Symbol.VarSymbol variable) {
      name(variable, tree.type);
    }
  }

  @Override
  public void visitSelect(JCTree.JCFieldAccess tree) {
    if (tree.sym instanceof Symbol.VarSymbol variable) {
      name(variable, tree.type);
    }
    tree.selected.accept(this);
  }

  @Override
  public void visitApply(JCTree.JCMethodInvocation tree) {
    JCTree receiver = receiverOf(tree);
    MethodInfo callee = call((Symbol) Symbols.of(tree.meth), tree.type);
    if (callee != null && !movesLoans) {
      boolean onParameter = receiver instanceof JCTree.JCIdent && involvesParameter(receiver);
      if (receiver == null || onParameter || carriers.isWide() || anyInvolvesParameter(tree.args)) {
        handedTo.add(callee);
      }
      movesLoans = onParameter && callee.isFunctional();
    }
    if (callee != null && tree.args.head != null && callee.declared().contract().has(Verb.RESETS)) {
      MethodInfo reset = catalog.typeOf(tree.args.head).reset();
      if (reset != null) {
        callees.add(reset.plain());
      }
    }
    scan(receiver);
    scan(tree.args);
  }

  @Override
  public void visitNewClass(JCTree.JCNewClass tree) {
    MethodInfo callee = call(tree.constructor, tree.type);
    if (callee != null && !movesLoans && anyInvolvesParameter(tree.args)) {
      handedTo.add(callee);
    }
    scan(tree.def);
    scan(tree.encl);
    scan(tree.args);
  }

  @Override
  public void visitReference(JCTree.JCMemberReference tree) {
    call(tree.sym, tree.type);
    scan(tree.expr);
  }

  @Override
  public void visitLambda(JCTree.JCLambda tree) {
    scan(tree.params);
    scan(tree.body);
  }

  @Override
  public void visitClassDef(JCTree.JCClassDecl tree) {
    classes = classes.append(tree);
    // It may capture a parameter, or a variable that this class has itself captured.
    movesLoans |= capturing || !carryingParameters.isEmpty();
    for (JCTree member : tree.defs) {
      // They may run where the object is called, so their contracts are needed first.
      if (member instanceof JCTree.JCMethodDecl method && method.sym != null) {
        callees.add(catalog.method(method.sym));
      }
    }
  }

  @Override
  public void visitVarDef(JCTree.JCVariableDecl tree) {
    watchesVariables |= tree.sym != null && isLenderOrView(tree.sym.type);
    scan(tree.init);
  }

  @Override
  public void visitTry(JCTree.JCTry tree) {
    for (JCTree resource : tree.resources) {
      MethodInfo close = catalog.methodNamed(catalog.typeOf(resource), "close");
      if (close != null) {
        callees.add(catalog.method(close.element()));
      }
    }
    super.visitTry(tree);
  }

  @Override
  public void visitAssign(JCTree.JCAssign tree) {
    if (!movesLoans && !carryingParameters.isEmpty()) {
      Symbol target = (Symbol) Symbols.of(tree.lhs);
      movesLoans =
          (target == null || target.owner instanceof Symbol.ClassSymbol)
              && involvesParameter(tree.rhs);
    }
    tree.lhs.accept(this);
    tree.rhs.accept(this);
  }

  @Override
  public void visitReturn(JCTree.JCReturn tree) {
    JCTree value = tree.expr;
    if (!movesLoans && value != null && value.type != null) {
      // A getter of a flag lets a caller's two tests of it agree.
      boolean givesFlag =
          catalog.hasLifetimeAnnotations()
              && value.type.hasTag(TypeTag.BOOLEAN)
              && Symbols.of(value) instanceof Symbol.VarSymbol;
      movesLoans =
          givesFlag || involvesParameter(value) || carriers.isMadeForLoans(catalog.typeOf(value));
    }
    scan(value);
  }

  @Override
  public void visitThrow(JCTree.JCThrow tree) {
    movesLoans |= catalog.hasLifetimeAnnotations();
    scan(tree.expr);
  }
}
