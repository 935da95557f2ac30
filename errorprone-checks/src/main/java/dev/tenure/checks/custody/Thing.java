package dev.tenure.checks.custody;

import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One value at run time. Its {@code int} fields are guards: the paths on which something holds. */
final class Thing {
  /** The step to what a compiled method gave, which may be a part of its receiver. */
  static final String PART = "#part";

  static final int UNASKED = -1;

  /** How a thing came to need a release, or to be memory that must not get one. */
  record Acquisition(int guard, String family, Site site, boolean inLoop) {}

  /** Whether a release happens on all the paths of its guard. */
  enum Odds {
    SURE,
    /** It is sure only to code that has tested the flag or the result on which it depends. */
    IF_TESTED,
    /** The callee releases it on some paths, and does not tell on which. */
    POSSIBLE,
    /** It may depend on a count or a flag that makes any later use right. */
    UNKNOWN
  }

  /**
   * A release.
   *
   * @param direct whether the call is given the thing, and does not find it in a field
   */
  record Release(int guard, String family, Site site, Odds odds, boolean direct) {
    boolean sure() {
      return odds == Odds.SURE;
    }
  }

  /** The code of a lambda or a method reference, and the values that it captured. */
  record Closure(Op.Bind code, List<Value> captures) {}

  /** A field, or the element at one key. */
  static final class Cell {
    final @Nullable Slot slot;
    final Thing initial;
    Value value;
    @Nullable Site written;

    Cell(@Nullable Slot slot, Thing initial) {
      this.slot = slot;
      this.initial = initial;
      this.value = Value.of(initial);
    }
  }

  /** The paths on which a thing has one state or another. */
  static final class Custody {
    /** Released or unknown, so that nobody need see to it. */
    int settled = Guards.NEVER;

    /** Handed to code that may release it. */
    int adopted = Guards.NEVER;

    /** Known to code that will not release it, but from which it can be fetched. */
    int shared = Guards.NEVER;

    /** Returned, or in a field or a collection, when the method ends. */
    int held = Guards.NEVER;

    /** Needed alive. */
    int used = Guards.NEVER;
  }

  /** When it came to exist; 0 is before the method. */
  final int born;

  final Custody custody = new Custody();
  TypeFacts type;
  String name = "";

  /** How the caller would name it, if it can. */
  @Nullable Term path;

  /** The thing in which it was found, and the field there. */
  @Nullable Thing holder;

  @Nullable Slot slot;

  /** Whether what is stored in it is still known at the end. */
  boolean isTracked;

  /** Whether it was made by {@code new} here, so that its type is exact. */
  boolean isConstructed;

  boolean isElement;
  boolean isPart;

  /** For an element, the paths that read it. */
  int foundOn = Guards.ALWAYS;

  /** For an element, whether an argument or a literal is its key. */
  boolean isPicked;

  /** Whether a callee made it for a field. If it is lost there, that is reported for the field. */
  boolean isOfField;

  /** Whether a callee may have put it in its place, so that its path says little. */
  boolean isLater;

  /**
   * Whether it was shared with code from which it is likely to be fetched again. A library that
   * takes it by its own type, as a widget takes a texture, only works with it.
   */
  boolean mayBeFetched;

  @Nullable Object constant;

  /** Whether it is a constant that stands in the source as an index, and not in a variable. */
  boolean isLiteral;

  int truth = UNASKED;
  int isNull = UNASKED;

  /** The paths on which a number is -1 or the like, and so names nothing. */
  int isUnset = Guards.NEVER;

  @Nullable Acquisition acquisition;
  @Nullable Closure closure;

  /** The arena, heap or pool that it came from. */
  @Nullable Thing lender;

  List<Release> releases = List.of();

  /** The calls of its clean-up that surely release a part and leave no sign of that in it. */
  List<Release> silentCleanUps = List.of();

  /** By field name, or by the thing that is the key. */
  Map<Object, Cell> cells = Map.of();

  /** The elements that were put in at places that are not known. */
  List<Value.Alt> added = List.of();

  /** The things whose memory it shares. */
  List<Value.Alt> bases = List.of();

  /** Whether an element or a part of it has been released or handed on. */
  boolean contentsSeenTo;

  /** Whether elements have been removed. */
  boolean isCleared;

  /** Whether elements may have been replaced. */
  boolean isWritten;

  /** Whether code that is not in view may have changed its fields. */
  boolean isChanged;

  Thing(TypeFacts type, int born) {
    this.type = type;
    this.born = born;
  }

  boolean isThis() {
    return Term.THIS.equals(path);
  }

  boolean isArgument() {
    return path != null && path.depth() == 0 && path.root() == Term.Root.ARGUMENT;
  }

  boolean isNumber() {
    return type.has(Trait.INTEGER);
  }

  /** How it, or the one thing that it is a view of, was obtained. */
  @Nullable Acquisition origin() {
    boolean isView = acquisition == null && bases.size() == 1 && type.has(Trait.MEMORY);
    return isView ? bases.get(0).thing().origin() : acquisition;
  }

  boolean needsRelease() {
    return acquisition != null && Families.needsRelease(acquisition.family());
  }

  /** The collection in a field that it is an element of, at any depth, or else itself. */
  Thing outsideCollections() {
    return isElement && holder != null ? holder.outsideCollections() : this;
  }

  /** What has been put in it or what it is a view of, without what it held to begin with. */
  List<Value.Alt> contents() {
    List<Value.Alt> all = new ArrayList<>(added);
    all.addAll(bases);
    for (Map.Entry<Object, Cell> entry : cells.entrySet()) {
      // An inner object's methods are followed by themselves; it does not carry its outer one off.
      if (!entry.getKey().equals(FieldFacts.OUTER)) {
        for (Value.Alt alt : entry.getValue().value.alts()) {
          if (!alt.thing().equals(entry.getValue().initial) || alt.thing().hasContents()) {
            all.add(alt);
          }
        }
      }
    }
    return all;
  }

  boolean hasContents() {
    return !added.isEmpty() || !bases.isEmpty() || !cells.isEmpty();
  }

  static <T> List<T> with(List<T> list, T element) {
    List<T> longer = list.isEmpty() ? new ArrayList<>(2) : list;
    longer.add(element);
    return longer;
  }
}
