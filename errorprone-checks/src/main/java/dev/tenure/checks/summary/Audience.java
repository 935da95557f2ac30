package dev.tenure.checks.summary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.io.IOException;
import java.io.OutputStream;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * Who will read the contracts about loans that a compile writes.
 *
 * <p>With libGDX's pools on the class path any object may be a loan, so nearly every class has such
 * contracts. But a project that never calls a lender has no use for them itself, and needs to write
 * only those that concern other projects. A compile may see just a part of its project, so one that
 * does meet a lender leaves a mark in the output for those that follow.
 */
final class Audience {
  private static final String MARK = "META-INF/lenders" + SummaryFiles.EXTENSION;
  private static final String MARK_TEXT =
      "tenure-model 1\n# These classes use a lender, so all their contracts are written.\n";

  private static final long PASSING_ON =
      Verb.setOf(Verb.STORES, Verb.ADDS, Verb.RETURNS, Verb.CALLS, Verb.REPEATS, Verb.DEFERS);

  private final JavaFileManager files;
  private final boolean mayLeaveOut;
  private boolean metLender;
  private @Nullable Boolean isMarked;

  Audience(Compilation compilation) {
    Catalog catalog = compilation.catalog();
    files = compilation.files();
    mayLeaveOut =
        catalog.carriers().isWide()
            && !catalog.hasLifetimeAnnotations()
            && compilation.seesAllSources()
            && files.hasLocation(StandardLocation.CLASS_OUTPUT)
            && !files.hasLocation(StandardLocation.MODULE_SOURCE_PATH);
  }

  void noteLender() {
    metLender = true;
  }

  /** Whether the project itself needs its contracts. Ask only when all files have been analysed. */
  boolean includesThisProject() throws IOException {
    if (isMarked == null && mayLeaveOut) {
      isMarked =
          metLender || files.getFileForInput(StandardLocation.CLASS_OUTPUT, "", MARK) != null;
      if (metLender) {
        try (OutputStream out =
            files
                .getFileForOutput(StandardLocation.CLASS_OUTPUT, "", MARK, null)
                .openOutputStream()) {
          out.write(MARK_TEXT.getBytes(UTF_8));
        }
      }
    }
    return isMarked == null || isMarked;
  }

  /** Whether a contract says what becomes of something that another project may lend. */
  static boolean concernsOthers(MethodInfo method, Contract contract) {
    if (contract.has(Verb.EXITS) || (!contract.isEmpty() && isMadeToBeLent(method.owner()))) {
      return true;
    }
    for (Effect effect : contract.effects()) {
      if ((Verb.setOf(effect.verb()) & PASSING_ON) != 0
          && effect.operand(0).root() == Term.Root.ARGUMENT
          && othersMayLend(method.parameters().get(effect.operand(0).number()))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isMadeToBeLent(TypeFacts type) {
    return type.has(Trait.RESETTABLE) || type.has(Trait.LOANABLE);
  }

  /** Of a project's own classes, which lie in a folder and not in a jar, few are pooled outside. */
  private static boolean othersMayLend(TypeFacts type) {
    TypeElement element = ((TypeInfo) type).element();
    JavaFileObject classFile = element == null ? null : Symbols.classFileOf(element);
    boolean isOwn =
        element != null && (classFile == null || "file".equals(classFile.toUri().getScheme()));
    return !type.has(Trait.VALUE)
        && (!isOwn || isMadeToBeLent(type) || ((TypeInfo) type).isFunctionalInterface());
  }
}
