package dev.tenure.checks.models;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field, method or constructor, as patterns see it. */
public interface Member {
  /** The name that stands for constructors. */
  String CONSTRUCTOR = "new";

  /** The name that stands for the constructors of a type and of all its subtypes. */
  String ANY_CONSTRUCTOR = "+new";

  String name();

  /** The qualified name of the class that declares it. */
  String ownerName();

  boolean isField();

  boolean isStatic();

  int parameterCount();

  Slot parameter(int index);

  /** The result of a method, or the value of a field. */
  Slot result();

  /** The one-argument instance methods of its class that have its result type, as declared. */
  List<Member> setters();

  /** A parameter or a result. */
  interface Slot {
    /** The erased, qualified name of its type. */
    String typeName();

    boolean isPrimitive();

    boolean isSubtypeOf(String typeName);

    /** Whether its type is a supertype of the receiver's, {@code Object} aside. */
    boolean fitsReceiver();

    /** The {@code value} of the annotation with this name, if it has one. */
    @Nullable String annotationValue(String annotationName);
  }
}
