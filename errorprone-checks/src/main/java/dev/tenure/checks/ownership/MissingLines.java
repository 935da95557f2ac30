package dev.tenure.checks.ownership;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.custody.Slot;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Fix;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Source;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the lines that a clean-up method lacks. */
final class MissingLines {
  private MissingLines() {}

  /** The fix, if each field has a method that releases it and the clean-up runs to its end. */
  static @Nullable Fix of(Code cleanUp, List<Slot> fields, Catalog catalog) {
    BlockTree body = Objects.requireNonNull(cleanUp.tree).getBody();
    List<? extends StatementTree> statements = body.getStatements();
    Tree last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
    if (last instanceof ReturnTree
        || last instanceof ThrowTree
        || !cleanUp.tree.getParameters().isEmpty()) {
      return null;
    }
    List<String> lines = new ArrayList<>();
    for (Slot slot : fields) {
      String release = releaseOf(catalog.type(slot.field.asType()), catalog);
      if (release == null || (Symbols.isPrivate(slot.field) && !slot.owner.equals(cleanUp.type))) {
        return null;
      }
      boolean isAlwaysSet =
          slot.field.getModifiers().contains(Modifier.FINAL)
              && slot.acquired.stream().anyMatch(Slot.Acquired::always);
      String call = slot.name() + "." + release + "();";
      lines.add(isAlwaysSet ? call : "if (" + slot.name() + " != null) " + call);
    }
    Source source = cleanUp.source;
    String gap = last == null ? " " : gapBefore(last, body, source);
    return Fix.insert(
        last == null ? source.start(body) + 1 : source.end(last), gap + String.join(gap, lines));
  }

  /** The line break and the indentation before a statement, as the file has them. */
  private static String gapBefore(Tree statement, BlockTree body, Source source) {
    String before =
        source.rawText(body).substring(0, (int) (source.start(statement) - source.start(body)));
    Matcher gap = Pattern.compile("\\R[ \\t]*\\z").matcher(before);
    return gap.find() ? gap.group() : " ";
  }

  private static @Nullable String releaseOf(TypeInfo type, Catalog catalog) {
    for (String name :
        List.of("dispose", "destroy", "free", "delete", "cleanup", "release", "close")) {
      MethodInfo method = catalog.methodNamed(type, name);
      if (method != null
          && !method.isStatic()
          && method.thrown().isEmpty()
          && !Symbols.isPrivate(method.element())
          && !type.has(Trait.CONTAINER)) {
        return name;
      }
    }
    return null;
  }
}
