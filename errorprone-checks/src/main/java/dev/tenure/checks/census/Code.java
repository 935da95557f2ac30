package dev.tenure.checks.census;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** The body of a method, of a constructor with the initialisers, or of the static initialisers. */
public final class Code {
  public final Source source;
  public final ClassTree owner;
  public final TypeInfo type;
  public final @Nullable MethodTree tree;
  public final @Nullable MethodInfo method;

  final Set<MethodInfo> callees = new LinkedHashSet<>();
  final Set<VariableElement> fields = new LinkedHashSet<>();
  final Set<String> unresolvedCalls = new HashSet<>();
  boolean hasBlindSpot;
  boolean hasUnresolvedName;

  Code(
      Source source,
      ClassTree owner,
      TypeInfo type,
      @Nullable MethodTree tree,
      @Nullable MethodInfo method) {
    this.source = source;
    this.owner = owner;
    this.type = type;
    this.tree = tree;
    this.method = method;
  }

  /** The name of the method, {@code new}, or an empty string for the static initialisers. */
  public String name() {
    return method == null ? "" : method.name();
  }

  public boolean isConstructor() {
    return method != null && method.isConstructor();
  }

  public boolean isStatic() {
    return method == null || method.isStatic();
  }

  public boolean isPrivate() {
    return method == null || Symbols.isPrivate(method.element());
  }

  /** What it calls, in its lambdas too. */
  public Set<MethodInfo> callees() {
    return callees;
  }

  /** The fields that it reads or writes. */
  public Set<VariableElement> fields() {
    return fields;
  }

  /** The names of the methods that it calls and that javac could not find. */
  public Set<String> unresolvedCalls() {
    return unresolvedCalls;
  }

  /** Whether javac gave up on a part of it, so that what happens there is not known at all. */
  public boolean hasBlindSpot() {
    return hasBlindSpot;
  }

  /** Whether it names something that javac could not find. */
  public boolean hasUnresolvedName() {
    return hasUnresolvedName;
  }

  public Site site() {
    return new Site(source, tree == null ? owner : tree, false, "");
  }
}
