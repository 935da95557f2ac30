package dev.tenure.checks.contract;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An operand of an effect: an access path such as {@code this.frame}, or a literal. */
public final class Term {
  /** The step to any element of a container. */
  public static final String ANY_ELEMENT = "[]";

  /** The step to one element of a container, at a place that is not known. */
  public static final String SOME_ELEMENT = "[?]";

  /** The step to the element that was added last. */
  public static final String LAST_ELEMENT = "[last]";

  /** The step to the handle that names a ref's object. */
  public static final String HANDLE = "#handle";

  /** The step to a value of which each thread has its own. */
  public static final String PER_THREAD = "#thread";

  /** The step that stands for a slot named after the called method. */
  public static final String METHOD_SLOT = "#method";

  public static final Term THIS = of(Root.THIS, 0);
  public static final Term RESULT = of(Root.RESULT, 0);
  public static final Term NULL = of(Root.NULL, 0);
  public static final Term TRUE = of(Root.TRUE, 0);
  public static final Term FALSE = of(Root.FALSE, 0);

  /** In a model, the bytes of the struct, or of each element of the buffer, that a call returns. */
  public static final Term SIZEOF = word("sizeof");

  /** In a model, how many parameters the method has. */
  public static final Term ARGC = word("argc");

  /** Where a path starts. */
  public enum Root {
    THIS,
    RESULT,
    ARGUMENT,
    /** The last argument. */
    LAST,
    /** Each argument in turn. */
    ARGS,
    /** An object that the call makes. */
    TEMPORARY,
    /** The static fields of a class. */
    STATIC,
    NULL,
    TRUE,
    FALSE,
    NUMBER,
    WORD
  }

  private final Root root;
  private final int number;
  private final String name;
  private final @Nullable Term parent;
  private final String lastStep;
  private final int depth;
  private final int hash;
  private final boolean isDefinite;

  private Term(Root root, int number, String name) {
    this.root = root;
    this.number = number;
    this.name = name;
    this.parent = null;
    this.lastStep = "";
    this.depth = 0;
    this.hash = (root.name().hashCode() * 31 + number) * 31 + name.hashCode();
    this.isDefinite = true;
  }

  private Term(Term parent, String step) {
    this.root = parent.root;
    this.number = parent.number;
    this.name = parent.name;
    this.parent = parent;
    this.lastStep = step;
    this.depth = parent.depth + 1;
    this.hash = parent.hash * 31 + step.hashCode();
    this.isDefinite =
        parent.isDefinite
            && !(step.equals(ANY_ELEMENT)
                || step.equals(SOME_ELEMENT)
                || step.equals(LAST_ELEMENT));
  }

  public static Term of(Root root, int number) {
    return new Term(root, number, "");
  }

  public static Term argument(int index) {
    return of(Root.ARGUMENT, index);
  }

  public static Term statics(String className) {
    return new Term(Root.STATIC, 0, className);
  }

  public static Term word(String word) {
    return new Term(Root.WORD, 0, word);
  }

  public Root root() {
    return root;
  }

  /** The index of an argument or a temporary, or the value of a number. */
  public int number() {
    return number;
  }

  /** The class of a static path, or the text of a word. */
  public String name() {
    return name;
  }

  /** How many steps follow the root. */
  public int depth() {
    return depth;
  }

  /** This path, longer by a field's name or an element step such as {@code []} or {@code [2]}. */
  public Term then(String step) {
    return new Term(this, step);
  }

  /** This path without its last step, or itself if it has none. */
  public Term parent() {
    return parent == null ? this : parent;
  }

  /** The same steps from another start. */
  public Term from(Term start) {
    return parent == null ? start : parent.from(start).then(lastStep);
  }

  /** The last step, or an empty string. */
  public String lastStep() {
    return lastStep;
  }

  /** Whether the path names one object, and not just any element of a container. */
  public boolean isDefinite() {
    return isDefinite;
  }

  public boolean startsAt(Term other) {
    return root == other.root && number == other.number && name.equals(other.name);
  }

  public static boolean isElement(String step) {
    return !step.isEmpty() && step.charAt(0) == '[';
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Term term
        && hash == term.hash
        && lastStep.equals(term.lastStep)
        && (parent == null ? startsAt(term) : parent.equals(term.parent));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** The spelling in model files. */
  @Override
  public String toString() {
    if (parent != null) {
      return parent + (isElement(lastStep) ? "" : ".") + lastStep;
    }
    return switch (root) {
      case ARGUMENT -> "arg" + number;
      case TEMPORARY -> "$" + number;
      case STATIC -> "{" + name + "}";
      case NUMBER -> Integer.toString(number);
      case WORD -> name;
      case THIS -> "this";
      default -> root.name().toLowerCase(Locale.ROOT);
    };
  }
}
