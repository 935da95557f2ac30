package dev.tenure.pool.spi;

import java.io.IOException;

/** One array of a record's pool, as it is saved, loaded and hashed. */
public abstract class Column {
  /** Values that were read and found sound, and wait until the whole save is. */
  interface Loaded {
    /** Replaces what is in the column's array, which may have grown since. */
    void copyTo(Object array);
  }

  final String name;
  final String type;
  final int entriesPerObject;
  final Object array;

  Column(String name, String type, int entriesPerObject, Object array) {
    this.name = name;
    this.type = type;
    this.entriesPerObject = entriesPerObject;
    this.array = array;
  }

  /**
   * A column of primitives or of the bits of handles.
   *
   * @param name the path to the leaf, such as {@code position.x}
   * @param type the type as the save describes it, such as {@code int[4]}
   * @param entriesPerObject 1, or more inside an inline array
   */
  public static Column ofPrimitives(String name, String type, int entriesPerObject, Object array) {
    return new PrimitiveColumn(name, type, entriesPerObject, array);
  }

  /** A column of ordinals. */
  public static Column ofEnums(
      String name, String type, int entriesPerObject, int[] ordinals, Enum<?>[] constants) {
    return new EnumColumn(name, type, entriesPerObject, ordinals, constants);
  }

  /** A column of strings. */
  public static Column ofStrings(String name, Object array) {
    return new StringColumn(name, array);
  }

  /** A column of other references, which cannot be saved. */
  public static Column ofReferences(String name, String type, Object array) {
    return new ReferenceColumn(name, type, array);
  }

  /** The bytes that {@link #write} writes. Throws if the column cannot be saved. */
  abstract long byteSize(int entries);

  abstract void write(SaveOutput out, int entries) throws IOException;

  /** Reads and checks values, and changes nothing. */
  abstract Loaded read(SaveInput in, int entries) throws IOException;

  /** The values for a save that lacks this column. */
  abstract Loaded zeros(int entries);

  /** A hash of the name and the values, or 0 if they cannot be saved. */
  abstract long hash(int entries);
}
