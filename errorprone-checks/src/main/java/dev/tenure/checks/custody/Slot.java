package dev.tenure.checks.custody;

import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** What all the methods of a program do with the values of one field, or with their elements. */
public final class Slot {
  /**
   * A method leaves something in the field that must be released.
   *
   * @param onThis whether it fills its own object
   * @param others the other fields that hold the same resource
   * @param always whether it does so on all its paths
   */
  public record Acquired(
      Code code,
      boolean onThis,
      Site site,
      String family,
      TypeFacts type,
      List<Slot> others,
      boolean always) {}

  /**
   * A method releases what it finds in the field, or a part of that.
   *
   * @param whole whether it is the value itself that ends, and not an element or a part
   * @param always whether it does so on all its paths that find something there
   * @param underForeignTest whether one test decides it, which is not of its object or arguments
   * @param onlyWith another field that must be filled for it to happen
   * @param replaces whether it then puts an argument there, as a setter that owns its value does
   */
  public record Released(
      Code code,
      boolean onThis,
      Site site,
      String family,
      boolean whole,
      boolean always,
      boolean underForeignTest,
      @Nullable Slot onlyWith,
      boolean replaces) {}

  /**
   * A method assigns the field.
   *
   * @param family that of the value, or empty if it is not known
   * @param source the field that the value was read from
   */
  public record Filled(Code code, Site site, String family, @Nullable Slot source) {}

  /**
   * A method ends with something released still in the field.
   *
   * @param stored where this method put it there, or null if it found it among the elements
   * @param ofAll whether it releases every element, as a clean-up would
   */
  public record Dangling(Code code, Site released, @Nullable Site stored, boolean ofAll) {}

  public final VariableElement field;
  public final TypeInfo owner;
  public final List<Acquired> acquired = new ArrayList<>(0);
  public final List<Released> released = new ArrayList<>(0);
  public final List<Filled> filled = new ArrayList<>(0);
  public final List<Dangling> dangling = new ArrayList<>(0);

  /** The fields to which its values are copied. */
  public final Set<Slot> copiedTo = new LinkedHashSet<>(0);

  /** Whether a value reaches code that may release it unseen. */
  public boolean escapes;

  /** Whether a value reaches a library that keeps it, from where it can be fetched again. */
  public boolean isShared;

  /** The methods that hand a value to such a library. */
  public final Set<Code> sharedBy = new HashSet<>(0);

  /** Whether some method needs its elements to be alive. */
  public boolean elementsUsed;

  public Slot(VariableElement field, TypeInfo owner) {
    this.field = field;
    this.owner = owner;
  }

  public String name() {
    return field.getSimpleName().toString();
  }

  public boolean isStatic() {
    return Symbols.isStatic(field);
  }
}
