package dev.tenure.pool.spi;

import java.io.IOException;
import java.util.Arrays;

/** A column of references that cannot be saved. Loading sets them to null. */
final class ReferenceColumn extends Column {
  ReferenceColumn(String name, String type, Object array) {
    super(name, type, 1, array);
  }

  @Override
  long byteSize(int entries) {
    throw cannotSave();
  }

  @Override
  void write(SaveOutput out, int entries) {
    throw cannotSave();
  }

  @Override
  Loaded read(SaveInput in, int entries) throws IOException {
    throw SaveInput.damaged("it holds '" + name + "', which no save can");
  }

  @Override
  Loaded zeros(int entries) {
    return target -> Arrays.fill((Object[]) target, null);
  }

  @Override
  long hash(int entries) {
    return 0;
  }

  private UnsupportedOperationException cannotSave() {
    return new UnsupportedOperationException(
        "'"
            + name
            + "' cannot be saved, because it is a reference to a "
            + type
            + ". Mark an array or a matrix @Inline; for anything else store a name, an enum or a"
            + " handle.");
  }
}
