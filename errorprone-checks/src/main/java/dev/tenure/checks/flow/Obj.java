package dev.tenure.checks.flow;

import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Site;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One value at run time. Two of them are taken to be different objects unless shown otherwise. */
public final class Obj {
  static final int UNASKED = -1;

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

  /** The code that a lambda or a method reference runs, and the values that it captured. */
  record Closure(Op.Bind code, List<Value> captures) {}

  /** When the object came to exist, as far as is known; 0 is before the method. */
  public final int born;

  TypeFacts type;
  int traits;
  Owner owner = Owner.NONE;
  @Nullable Term path;
  @Nullable Obj holder;
  String name = "";
  boolean constructed;
  boolean mayHoldLoans;
  boolean barren;
  boolean examined;
  boolean stored;

  /** Whether code that the analysis cannot see has had it, and may have filled it. */
  boolean exposed;

  /** For a number, the numbers that it was computed from. */
  List<Obj> inputs = List.of();

  boolean selectsElement;

  boolean holdsNotable;

  @Nullable Object constant;
  long least = Long.MIN_VALUE;
  long most = Long.MAX_VALUE;
  int truth = UNASKED;
  int isNull = UNASKED;
  int invalid = UNASKED;
  int live = UNASKED;
  @Nullable TreeMap<Long, Integer> below;

  // Arrays, since the checks run cold, and there a list costs several calls for each element.
  Loan[] loans = NO_LOANS;
  Value.Alt[] views = NO_VIEWS;
  Candidate[] candidates = NO_CANDIDATES;
  Cell[] cells = NO_CELLS;

  boolean isAnyElement;

  /** For an element that a callback is given, the paths on which the callback has freed it. */
  int freed = Guards.NEVER;

  @Nullable Closure closure;

  /** The value that is this object on every path. */
  @Nullable Value alone;

  Obj(TypeFacts type, int born) {
    this.type = type;
    this.traits = type.traits();
    this.born = born;
  }

  public boolean has(Trait trait) {
    return (traits & trait.bit()) != 0;
  }

  /** The most specific static type that it has been given. */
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

  /** Whether it is reached through a field that may hold loans. */
  public boolean mayHoldLoans() {
    return mayHoldLoans;
  }

  /** Whether it is reached through a field that is {@link FieldFacts#barren}. */
  public boolean isBarren() {
    return barren;
  }

  /** Whether the code has tested it, compared it or handed it to something that accepts failure. */
  public boolean examined() {
    return examined;
  }

  /** Whether it, or a view of it, has been put in a field or a container. */
  public boolean stored() {
    return stored;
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
  boolean isNotable() {
    return (traits & MADE_FOR_LOANS) != 0
        || loans.length + views.length + candidates.length > 0
        || holdsNotable
        || closure != null
        || (owner != Owner.NONE && holder == null);
  }

  /** Learns from a static type that the object has been given. */
  void see(TypeFacts seen) {
    if (constant == null && !seen.equals(type)) {
      // A pattern binds its variable before it tests, so the object may not be of that type.
      traits |= seen.traits() & ~Trait.VALUE.bit();
      if (seen.isSubtypeOf(type) || type.name().equals("java.lang.Object")) {
        type = seen;
      }
    }
  }

  static <T> T[] with(T[] array, T element) {
    T[] longer = Arrays.copyOf(array, array.length + 1);
    longer[array.length] = element;
    return longer;
  }
}
