package dev.tenure.pool.spi;

import dev.tenure.handle.internal.SavedSlots;
import java.io.IOException;

/** A column of primitives or of the bits of handles, saved as they lie. */
final class PrimitiveColumn extends Column {
  private final Primitive kind;

  PrimitiveColumn(String name, String type, int entriesPerObject, Object array) {
    super(name, type, entriesPerObject, array);
    kind = Primitive.of(array);
  }

  @Override
  long byteSize(int entries) {
    return (long) entries * kind.bytes;
  }

  @Override
  void write(SaveOutput out, int entries) throws IOException {
    out.putArray(array, entries);
  }

  @Override
  Loaded read(SaveInput in, int entries) throws IOException {
    SaveInput values = in.take(byteSize(entries));
    return target -> values.copyTo(target, entries);
  }

  @Override
  Loaded zeros(int entries) {
    return target -> kind.zero(target, entries);
  }

  @Override
  long hash(int entries) {
    long hash = name.hashCode();
    for (int i = 0; i < entries; i++) {
      hash = SavedSlots.mix(hash, kind.bitsOf(array, i));
    }
    return hash;
  }
}
