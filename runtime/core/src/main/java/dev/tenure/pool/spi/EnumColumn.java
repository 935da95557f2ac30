package dev.tenure.pool.spi;

import dev.tenure.handle.internal.SavedSlots;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A column of ordinals. It is saved with the constants' names, so that they may be reordered. */
final class EnumColumn extends Column {
  private final int[] ordinals;
  private final Enum<?>[] constants;

  EnumColumn(String name, String type, int entriesPerObject, int[] ordinals, Enum<?>[] constants) {
    super(name, type, entriesPerObject, ordinals);
    this.ordinals = ordinals;
    this.constants = constants;
  }

  @Override
  long byteSize(int entries) {
    long bytes = Integer.BYTES * (1L + entries);
    for (Enum<?> constant : constants) {
      bytes += SaveOutput.sizeOf(constant.name());
    }
    return bytes;
  }

  @Override
  void write(SaveOutput out, int entries) throws IOException {
    out.putInt(constants.length);
    for (Enum<?> constant : constants) {
      out.putString(constant.name());
    }
    out.putArray(ordinals, entries);
  }

  @Override
  Loaded read(SaveInput in, int entries) throws IOException {
    List<String> savedNames = new ArrayList<>();
    for (int count = in.getCount(); count > 0; count--) {
      savedNames.add(in.getName());
    }
    int[] present = presentOrdinals(savedNames);
    int[] values = in.getInts(entries);
    for (int i = 0; i < entries; i++) {
      int saved = values[i];
      SaveInput.require(saved >= 0 && saved < present.length, "an ordinal names no constant");
      if (present[saved] < 0) {
        throw new IOException(
            "the save has the constant "
                + savedNames.get(saved)
                + " in '"
                + name
                + "', and the enum no longer does");
      }
      values[i] = present[saved];
    }
    return target -> System.arraycopy(values, 0, target, 0, entries);
  }

  @Override
  Loaded zeros(int entries) {
    return target -> Arrays.fill((int[]) target, 0, entries, 0);
  }

  @Override
  long hash(int entries) {
    long hash = name.hashCode();
    for (int i = 0; i < entries; i++) {
      hash = SavedSlots.mix(hash, constants[ordinals[i]].name().hashCode());
    }
    return hash;
  }

  /** The ordinal that each name has now, or -1. */
  private int[] presentOrdinals(List<String> names) {
    Map<String, Integer> byName = new HashMap<>();
    for (int ordinal = 0; ordinal < constants.length; ordinal++) {
      byName.put(constants[ordinal].name(), ordinal);
    }
    int[] present = new int[names.size()];
    for (int i = 0; i < present.length; i++) {
      present[i] = byName.getOrDefault(names.get(i), -1);
    }
    return present;
  }
}
