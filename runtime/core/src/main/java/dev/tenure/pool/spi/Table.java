package dev.tenure.pool.spi;

import dev.tenure.handle.internal.SavedSlots;
import java.io.DataOutput;
import java.io.IOException;

/**
 * The slots and the columns of a record's pool, to save and to hash. A pool makes a new table when
 * it has new arrays. {@link SavedPool} reads what this writes, and docs/saving.md has the format.
 */
public final class Table {
  /** The letters "TNPL", as a little-endian number. */
  static final int MAGIC = 0x4C50_4E54;

  static final int VERSION = 1;

  final DenseSlots slots;
  final Column[] columns;

  final LoadBuffers buffers = new LoadBuffers();

  /** Wraps the slots and the columns. */
  public Table(DenseSlots slots, Column... columns) {
    this.slots = slots;
    this.columns = columns;
  }

  /** Saves the pool. What cannot be saved is refused before the first byte. */
  public void writeTo(DataOutput target) throws IOException {
    SavedSlots saved = SlotImages.everUsed(slots.map());
    int[] counts = {
      slots.loopsForward() ? 1 : 0,
      saved.slots.length,
      saved.live,
      saved.free,
      saved.notes.length,
      columns.length
    };
    long length =
        (long) Integer.BYTES * counts.length
            + (long) Long.BYTES * (saved.slots.length + saved.notes.length);
    long[] sizes = new long[columns.length];
    for (int i = 0; i < columns.length; i++) {
      Column column = columns[i];
      sizes[i] = column.byteSize(entriesOf(column));
      length += SaveOutput.sizeOf(column.name) + SaveOutput.sizeOf(column.type);
      length += Integer.BYTES + sizes[i];
    }
    if (length > Values.MAX_ARRAY_LENGTH) {
      throw new IOException(slots.name() + " needs " + length + " bytes, and a save holds 2 GiB");
    }

    SaveOutput out = new SaveOutput(target);
    out.putInt(MAGIC);
    out.putInt(VERSION);
    out.putInt((int) length);
    out.endSection();
    out.putArray(counts, counts.length);
    out.putArray(saved.slots, saved.slots.length);
    out.putArray(saved.notes, saved.notes.length);
    for (int i = 0; i < columns.length; i++) {
      out.putString(columns[i].name);
      out.putString(columns[i].type);
      out.putInt((int) sizes[i]);
      columns[i].write(out, entriesOf(columns[i]));
    }
    out.endSection();
  }

  /** A hash of the slots and the values. It is a sum, so the order of the columns has no effect. */
  public long checksum() {
    long sum = SlotImages.hash(slots.map());
    for (Column column : columns) {
      sum += column.hash(entriesOf(column));
    }
    return sum;
  }

  private int entriesOf(Column column) {
    return slots.size() * column.entriesPerObject;
  }
}
