package dev.tenure.checks.flow.values;

import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.ir.Site;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One value at run time: where it came from, and how it is linked to others. Two of them are taken
 * to be different objects unless shown otherwise. What only one analysis knows of an object stays
 * with that analysis, in an {@link ObjTable}.
 */
public final class Obj {

  private static final Loan[] NO_LOANS = {};
  private static final Value.Alt[] NO_VIEWS = {};
  private static final Candidate[] NO_CANDIDATES = {};
  private static final Cell[] NO_CELLS = {};
  private static final int MADE_FOR_LOANS =
      Trait.LENDER.bit() | Trait.VIEW.bit() | Trait.MEMORY.bit() | Trait.HANDLE.bit();

  /** Who could reach the object before the method ran. */
  public enum Owner {
    /** Nobody that the analysis knows of. */
    NONE,
    THIS,
    CALLER,
    STATIC
  }

  /**
   * Says that an object was lent.
   *
   * @param site where, or null if a field's annotation says so
   */
  public record Loan(int guard, Obj lender, int time, @Nullable Site site) {}

  /**
   * An element that a sample may be.
   *
   * @param overwrittenAt when a store that may have replaced it happened
   */
  public record Candidate(int guard, Obj obj, int overwrittenAt) {}

  /** When the object came to exist, as far as is known; 0 is before the method. */
  public final int born;

  /** Its place in an {@link ObjTable} or an {@link ObjSet}. */
  final int index;

  private final TypeFacts firstType;
  private TypeFacts type;
  int traits;
  Owner owner = Owner.NONE;
  @Nullable Term path;
  @Nullable Obj holder;
  @Nullable FieldFacts field;
  @Nullable Object constant;
  boolean constructed;
  private String name = "";
  private boolean isAnyElement;
  private boolean holdsNotable;

  // Arrays, since the checks run cold, and there a list costs several calls for each element.
  private Loan[] loans = NO_LOANS;
  private Value.Alt[] views = NO_VIEWS;
  private Candidate[] candidates = NO_CANDIDATES;
  private Cell[] cells = NO_CELLS;

  /** The value that is this object on every path. */
  @Nullable Value alone;

  Obj(TypeFacts type, int born, int index) {
    this.firstType = type;
    this.type = type;
    this.traits = type.traits();
    this.born = born;
    this.index = index;
  }

  public boolean has(Trait trait) {
    return (traits & trait.bit()) != 0;
  }

  /** The type that it had when it appeared, and so has on every path. */
  public TypeFacts firstType() {
    return firstType;
  }

  /** The most specific static type that it has been given, perhaps on some paths only. */
  public TypeFacts type() {
    return type;
  }

  public Owner owner() {
    return owner;
  }

  /** How the caller would name the object, if it can. */
  public @Nullable Term path() {
    return path;
  }

  /** The object in whose field or element this one was first found. */
  public @Nullable Obj holder() {
    return holder;
  }

  /** The first variable or field that held it, or empty. */
  public String name() {
    return name;
  }

  public boolean isThis() {
    return owner == Owner.THIS && holder == null;
  }

  /** The field of its holder in which it was first found; null for an element. */
  public @Nullable FieldFacts field() {
    return field;
  }

  /** Whether the method has made it with {@code new}. */
  public boolean isConstructed() {
    return constructed;
  }

  /** Whether it is reached through a field that may hold loans. */
  public boolean mayHoldLoans() {
    for (Obj obj = this; obj != null; obj = obj.holder) {
      if (obj.field != null && obj.field.mayHoldLoans() && !obj.has(Trait.VALUE)) {
        return true;
      }
    }
    return false;
  }

  public @Nullable Object constant() {
    return constant;
  }

  public @Nullable Long number() {
    return constant instanceof Long number ? number : null;
  }

  public Loan[] loans() {
    return loans;
  }

  /** The objects whose memory this one shares. */
  public Value.Alt[] views() {
    return views;
  }

  /** For an element read at an unknown place, what it may be. */
  public Candidate[] candidates() {
    return candidates;
  }

  /** Whether it stands for every element of a container, as a loop visits them. */
  public boolean isAnyElement() {
    return isAnyElement;
  }

  /** The fields and elements that the method has touched. */
  public Cell[] cells() {
    return cells;
  }

  public @Nullable Cell cell(Object key) {
    for (Cell cell : cells) {
      if (cell.key.equals(key)) {
        return cell;
      }
    }
    return null;
  }

  /** Whether it is known to share, hold or be any other object. */
  public boolean hasParts() {
    return views.length + candidates.length + cells.length > 0;
  }

  /** Whether it is, lends or holds a loan, or is an argument that may. Rough runs keep no other. */
  public boolean isNotable() {
    return (traits & MADE_FOR_LOANS) != 0
        || loans.length + views.length + candidates.length > 0
        || holdsNotable
        || (owner != Owner.NONE && holder == null);
  }

  /** Learns from a static type that the object has been given. */
  public void see(TypeFacts seen) {
    if (constant == null && !seen.equals(type)) {
      // It may have that type on some paths only, and be a loan on others.
      traits |= seen.traits() & ~Trait.VALUE.bit();
      if (seen.isSubtypeOf(type) || type.name().equals("java.lang.Object")) {
        type = seen;
      }
    }
  }

  public void setName(String variable) {
    name = variable;
  }

  /** Gives it a trait that its type lacks. */
  public void mark(Trait trait) {
    traits |= trait.bit();
  }

  public void setAnyElement(boolean any) {
    isAnyElement = any;
  }

  /** Notes that something {@linkplain #isNotable notable}, or code to run, has been put in it. */
  public void markNotable() {
    holdsNotable = true;
  }

  public void addLoan(Loan loan) {
    loans = with(loans, loan);
  }

  public void addView(Value.Alt whole) {
    views = with(views, whole);
  }

  public void addCandidate(Candidate candidate) {
    candidates = with(candidates, candidate);
  }

  /** The cell at a key, which is made if the method has not touched it yet. */
  public Cell open(Object key, @Nullable FieldFacts ofField) {
    Cell cell = cell(key);
    if (cell == null) {
      cell = new Cell(key, ofField);
      cells = with(cells, cell);
    }
    return cell;
  }

  private static <T> T[] with(T[] array, T element) {
    T[] longer = Arrays.copyOf(array, array.length + 1);
    longer[array.length] = element;
    return longer;
  }
}
