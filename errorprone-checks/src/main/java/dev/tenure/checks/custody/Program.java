package dev.tenure.checks.custody;

import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.TypeInfo;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A run's view of the rest of the program. */
public interface Program {
  Catalog catalog();

  /**
   * What a call does.
   *
   * @param exact the class of the receiver, if that is known
   * @param isVirtual whether an override may run in the method's place
   * @param matters whether an operand may be a resource; if none is, a rough answer will do
   */
  Summary callOf(MethodInfo callee, @Nullable TypeInfo exact, boolean isVirtual, boolean matters);

  /** The family that a function with no body in view releases, by its name; else empty. */
  String releaseByName(String name, TypeFacts operand);

  /** Whether a method of this name ends the life of its object. */
  boolean endsLife(String name);

  /** The fields that the clean-up of a class releases. */
  Set<String> releasedFieldsOf(TypeFacts type);

  boolean mayBeResource(TypeFacts type);

  /** Whether a class is compiled from source here. */
  boolean isInView(TypeFacts type);

  /** The record of a field that is declared in view. */
  @Nullable Slot slotOf(FieldFacts field);

  /** Whether some code runs only while the program starts. */
  boolean isBounded(Code code);

  /** Whether nothing can catch what some code throws. */
  boolean throwEndsProcess(Code code);

  /** Notes that a limit of the analysis has made something in some code unknown. */
  void reachedLimit(Code code);

  void report(Code code, Breach breach);

  void report(Loss loss);

  /** Notes an acquisition that the checks follow. */
  void followed(Site site, String family);

  /** Notes that some code releases an object that it fetched from a library. */
  void releasesStray(Code code, TypeFacts type, String family);

  /** Notes that the value of a field is released or handed on, where only a subclass has it. */
  void escapesBelow(TypeFacts type, String field);

  /** Notes that some code ends a lender or a library, and with it all that came from there. */
  void shutsDown(Code code);

  /** Notes that a constructor's call of {@code super} acquires the object itself. */
  void acquiresSelf(Code code, Site site);
}
