package dev.tenure.checks.contract;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An operand of an effect: an access path such as {@code this.frame}, or a literal.
 *
 * @param number the index of an argument or a temporary, or the value of a number
 * @param name the class of a static path, or the text of a word
 * @param steps field names, and element steps such as {@code []}, {@code [2]} or {@code [arg0]}
 */
public record Term(Root root, int number, String name, List<String> steps) {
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

  public static Term of(Root root, int number) {
    return new Term(root, number, "", List.of());
  }

  public static Term argument(int index) {
    return of(Root.ARGUMENT, index);
  }

  public static Term statics(String className) {
    return new Term(Root.STATIC, 0, className, List.of());
  }

  public static Term word(String word) {
    return new Term(Root.WORD, 0, word, List.of());
  }

  /** This path, one step longer. */
  public Term then(String step) {
    String[] longer = steps.toArray(new String[steps.size() + 1]);
    longer[steps.size()] = step;
    return new Term(root, number, name, List.of(longer));
  }

  /** This path without its last step. */
  public Term parent() {
    return new Term(root, number, name, steps.subList(0, steps.size() - 1));
  }

  public String lastStep() {
    return steps.isEmpty() ? "" : steps.get(steps.size() - 1);
  }

  /** Whether the path names one object, and not just any element of a container. */
  public boolean isDefinite() {
    return !steps.contains(ANY_ELEMENT)
        && !steps.contains(SOME_ELEMENT)
        && !steps.contains(LAST_ELEMENT);
  }

  public boolean startsAt(Term other) {
    return root == other.root && number == other.number && name.equals(other.name);
  }

  public static boolean isElement(String step) {
    return step.startsWith("[");
  }

  // Written out because the generated methods cost more to link than a short compile repays.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Term term && startsAt(term) && steps.equals(term.steps);
  }

  @Override
  public int hashCode() {
    return (root.hashCode() * 31 + number + name.hashCode()) * 31 + steps.hashCode();
  }

  /** The spelling in model files. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    switch (root) {
      case ARGUMENT -> text.append("arg").append(number);
      case TEMPORARY -> text.append('$').append(number);
      case STATIC -> text.append('{').append(name).append('}');
      case NUMBER -> text.append(number);
      case WORD -> text.append(name);
      default -> text.append(root.name().toLowerCase(Locale.ROOT));
    }
    for (String step : steps) {
      text.append(isElement(step) ? "" : ".").append(step);
    }
    return text.toString();
  }
}
