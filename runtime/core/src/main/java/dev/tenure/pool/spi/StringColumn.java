package dev.tenure.pool.spi;

import dev.tenure.handle.internal.SavedSlots;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A column of strings, any of which may be null. */
final class StringColumn extends Column {
  StringColumn(String name, Object array) {
    super(name, "string", 1, array);
  }

  @Override
  long byteSize(int entries) {
    long bytes = 0;
    for (int i = 0; i < entries; i++) {
      bytes += SaveOutput.sizeOf(get(i));
    }
    return bytes;
  }

  @Override
  void write(SaveOutput out, int entries) throws IOException {
    for (int i = 0; i < entries; i++) {
      out.putString(get(i));
    }
  }

  @Override
  Loaded read(SaveInput in, int entries) throws IOException {
    @Nullable String[] values = new String[entries];
    for (int i = 0; i < entries; i++) {
      values[i] = in.getString();
    }
    return target -> {
      Arrays.fill((Object[]) target, null);
      System.arraycopy(values, 0, target, 0, entries);
    };
  }

  @Override
  Loaded zeros(int entries) {
    return target -> Arrays.fill((Object[]) target, null);
  }

  @Override
  long hash(int entries) {
    long hash = name.hashCode();
    for (int i = 0; i < entries; i++) {
      String text = get(i);
      hash = SavedSlots.mix(hash, text == null ? -1 : text.length());
      for (int at = 0; text != null && at < text.length(); at++) {
        hash = SavedSlots.mix(hash, text.charAt(at));
      }
    }
    return hash;
  }

  private @Nullable String get(int index) {
    return (String) ((Object[]) array)[index];
  }
}
