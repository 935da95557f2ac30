package dev.tenure.checks.summary;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.flow.Fault;
import dev.tenure.checks.flow.Problem;
import dev.tenure.checks.flow.values.Limits;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Lowering;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Sketch;
import dev.tenure.checks.javac.Source;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** A method, a constructor or a class's static initialisers, and what is known of it so far. */
final class Unit {
  final Source source;
  final ClassTree owner;
  final TypeElement type;
  final @Nullable MethodTree tree;
  final @Nullable MethodInfo method;

  /** Whether its class is local or anonymous, so that no other file can name it. */
  final boolean isLocal;

  @Nullable Sketch sketch;
  @Nullable Hooks hooks;
  @Nullable Body body;
  List<Unit> callees = List.of();
  @Nullable Contract contract;
  List<Fault> faults = List.of();
  boolean solved;
  final Limits limits = new Limits();

  /** Present if the user has asked to see the analysis of this unit. */
  @Nullable Dump dump;

  private @Nullable Body whole;

  /** The bookkeeping of the search for cycles. */
  int order;

  int lowest;
  int nextCallee;

  Unit(
      Source source,
      ClassTree owner,
      TypeElement type,
      @Nullable MethodTree tree,
      @Nullable MethodInfo method) {
    this.source = source;
    this.owner = owner;
    this.type = type;
    this.tree = tree;
    this.method = method;
    NestingKind nesting = type.getNestingKind();
    this.isLocal = nesting != NestingKind.TOP_LEVEL && nesting != NestingKind.MEMBER;
  }

  /** The body with its floating-point arithmetic, which few units are ever asked for. */
  Body whole(Catalog catalog) {
    if (whole == null) {
      whole = Lowering.lower(catalog, source, owner, tree, true);
    }
    return whole;
  }

  /** The name of its method, or that of its class for a constructor or the initialisers. */
  String name() {
    return method == null || method.isConstructor()
        ? owner.getSimpleName().toString()
        : method.name();
  }

  /** A name that does not depend on the order of files, or on which are compiled together. */
  String key() {
    return method == null ? "" : method.owner().name() + "." + method.element();
  }

  /** The fault that says why this could not be analysed. */
  Fault skipped(String reason) {
    return unchecked(Problem.TOO_LARGE, reason);
  }

  /** The fault that keeps the stack trace of a bug in the checks. */
  Fault crashed(RuntimeException bug) {
    StringWriter trace = new StringWriter();
    bug.printStackTrace(new PrintWriter(trace));
    return unchecked(Problem.CRASHED, trace.toString().stripTrailing());
  }

  private Fault unchecked(Problem problem, String reason) {
    Site site = new Site(source, tree != null ? tree : owner, false, "");

    return new Fault(problem, site, name(), reason, null, null);
  }
}
