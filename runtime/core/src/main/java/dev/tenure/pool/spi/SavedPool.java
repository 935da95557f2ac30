package dev.tenure.pool.spi;

import dev.tenure.handle.internal.SavedSlots;
import java.io.DataInput;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32;

/** A save that has been read and found to fit a pool's components, so that loading cannot fail. */
public final class SavedPool {
  private static final int HEADER_BYTES = 3 * Integer.BYTES;

  private final boolean loopsForward;
  private final SavedSlots slots;
  private final Map<String, Column.Loaded> values = new HashMap<>();

  private SavedPool(SaveInput body, Table table) throws IOException {
    int order = body.getInt();
    SaveInput.require(order == 0 || order == 1, "the order of loops is unknown");
    loopsForward = order == 1;
    int count = body.getCount();
    int live = body.getCount();
    int free = body.getCount();
    int notes = body.getCount();
    int columns = body.getCount();
    slots = new SavedSlots(table.buffers.readSlots(body, count), live, free, body.getLongs(notes));
    try {
      slots.validate(SavedSlots.Kind.POOL);
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
    for (int i = 0; i < columns; i++) {
      readColumn(body.getName(), body.getName(), body.take(body.getCount()), table);
    }
    body.requireEnd();
  }

  /** Reads one save, and changes nothing in the table. */
  public static SavedPool read(DataInput in, Table table) throws IOException {
    CRC32 crc = new CRC32();
    SaveInput header = SaveInput.read(in, HEADER_BYTES, crc);
    if (header.getInt() != Table.MAGIC) {
      throw new IOException("the data is no saved pool, or its start is damaged");
    }
    int version = header.getInt();
    if (version != Table.VERSION) {
      throw new IOException(
          "the saved pool has the format version "
              + version
              + ", but only "
              + Table.VERSION
              + " is known");
    }
    SaveInput.endSection(in, crc);
    SaveInput body = table.buffers.readBody(in, header.getCount(), crc);
    SaveInput.endSection(in, crc);
    return new SavedPool(body, table);
  }

  /** The capacity that a pool needs for this save. */
  public int capacity() {
    return slots.slots.length;
  }

  /** Replaces all that a pool of at least {@link #capacity} holds. */
  public void loadInto(Table table) {
    table.slots.load(slots, loopsForward);
    for (Column column : table.columns) {
      Column.Loaded loaded = values.get(column.name);
      if (loaded == null) {
        loaded = column.zeros(slots.live * column.entriesPerObject);
      }
      loaded.copyTo(column.array);
    }
  }

  private void readColumn(String name, String type, SaveInput data, Table table)
      throws IOException {
    for (Column column : table.columns) {
      if (column.name.equals(name) && column.type.equals(type)) {
        long entries = (long) slots.live * column.entriesPerObject;
        SaveInput.require(entries <= Values.MAX_ARRAY_LENGTH, "a length is wrong");
        SaveInput.require(!values.containsKey(name), "a component is repeated");
        values.put(name, column.read(data, (int) entries));
        data.requireEnd();
      } else if (isWithin(name, column.name) || isWithin(column.name, name)) {
        throw new IOException(
            table.slots.name()
                + " cannot load a component whose type has changed: the save has '"
                + name
                + "' as "
                + type
                + ", and the pool has '"
                + column.name
                + "' as "
                + column.type);
      }
    }
  }

  /** Whether a path is another, or a part of it as {@code position.x} is of {@code position}. */
  private static boolean isWithin(String path, String outer) {
    return path.startsWith(outer)
        && (path.length() == outer.length() || path.charAt(outer.length()) == '.');
  }
}
