package dev.tenure.pool;

import dev.tenure.lifetime.Reclaims;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * The pool of a record, as something to save, load and compare.
 *
 * <pre>{@code
 * for (SavablePool pool : List.of(ships, bullets)) {
 *   pool.writeTo(out);
 * }
 * }</pre>
 */
public interface SavablePool {
  /**
   * Saves the handles and the values.
   *
   * @throws UnsupportedOperationException before anything is written, if a component is a reference
   *     to anything but a string
   */
  void writeTo(DataOutput out) throws IOException;

  /**
   * Replaces everything with what {@link #writeTo} saved, and reads no byte beyond that. Components
   * are matched by name, and those that the save lacks are zero. The pool grows if it must.
   *
   * @throws IOException if the data is cut or damaged, or a component's type has changed; the pool
   *     is then as it was
   */
  @Reclaims
  void readFrom(DataInput in) throws IOException;

  /**
   * A hash of the handles, their positions, the future allocations and every value that can be
   * saved. It is the same on every platform and at every capacity, and makes no garbage.
   */
  long checksum();
}
