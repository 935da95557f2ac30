package dev.tenure.processor;

import com.palantir.javapoet.ClassName;

/** The runtime types that generated code uses. The processor knows them by name only. */
final class Api {
  static final ClassName FALLIBLE = ClassName.get("dev.tenure.lifetime", "Fallible");
  static final ClassName LENDER = ClassName.get("dev.tenure.lifetime", "Lender");
  static final ClassName LENDS = ClassName.get("dev.tenure.lifetime", "Lends");
  static final ClassName METERED = ClassName.get("dev.tenure.lifetime", "Metered");
  static final ClassName RECLAIMS = ClassName.get("dev.tenure.lifetime", "Reclaims");
  static final ClassName VIEW = ClassName.get("dev.tenure.lifetime", "View");

  static final ClassName HANDLE = ClassName.get("dev.tenure.handle", "Handle");
  static final ClassName HANDLE_POOL = ClassName.get("dev.tenure.pool", "HandlePool");
  static final ClassName INLINE = ClassName.get("dev.tenure.pool", "Inline");
  static final ClassName POOL_CURSOR = ClassName.get("dev.tenure.pool", "PoolCursor");
  static final ClassName POOLED = ClassName.get("dev.tenure.pool", "Pooled");
  static final ClassName RESETTABLE = ClassName.get("dev.tenure.pool", "Resettable");
  static final ClassName SAVABLE_POOL = ClassName.get("dev.tenure.pool", "SavablePool");
  static final ClassName COLUMN = ClassName.get("dev.tenure.pool.spi", "Column");
  static final ClassName COLUMN_ACCESS = ClassName.get("dev.tenure.pool.spi", "ColumnAccess");
  static final ClassName DENSE_SLOTS = ClassName.get("dev.tenure.pool.spi", "DenseSlots");
  static final ClassName GENERATED = ClassName.get("dev.tenure.pool.spi", "Generated");
  static final ClassName INSTANCES = ClassName.get("dev.tenure.pool.spi", "Instances");
  static final ClassName SAVED_POOL = ClassName.get("dev.tenure.pool.spi", "SavedPool");
  static final ClassName SORTER = ClassName.get("dev.tenure.pool.spi", "Sorter");
  static final ClassName TABLE = ClassName.get("dev.tenure.pool.spi", "Table");
  static final ClassName VALUES = ClassName.get("dev.tenure.pool.spi", "Values");

  static final ClassName ALLOCATOR = ClassName.get("dev.tenure.memory", "Allocator");
  static final ClassName LENGTH = ClassName.get("dev.tenure.memory", "Length");
  static final ClassName STRUCT = ClassName.get("dev.tenure.memory", "Struct");

  static final ClassName MEMORY_LAYOUT = ClassName.get("java.lang.foreign", "MemoryLayout");
  static final ClassName MEMORY_SEGMENT = ClassName.get("java.lang.foreign", "MemorySegment");
  static final ClassName STRUCT_LAYOUT = ClassName.get("java.lang.foreign", "StructLayout");
  static final ClassName VALUE_LAYOUT = ClassName.get("java.lang.foreign", "ValueLayout");

  static final ClassName GDX_POOLABLE = ClassName.get("com.badlogic.gdx.utils", "Pool", "Poolable");

  static final ClassName NULL_MARKED = ClassName.get("org.jspecify.annotations", "NullMarked");
  static final ClassName NULLABLE = ClassName.get("org.jspecify.annotations", "Nullable");

  private Api() {}
}
