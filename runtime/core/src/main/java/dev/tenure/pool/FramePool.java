package dev.tenure.pool;

import dev.tenure.handle.internal.Diagnostics;
import dev.tenure.handle.internal.HandleBits;
import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Fallible;
import dev.tenure.lifetime.Lender;
import dev.tenure.lifetime.Lends;
import dev.tenure.lifetime.Metered;
import dev.tenure.lifetime.Reclaims;
import dev.tenure.lifetime.Scope;
import dev.tenure.lifetime.Trivial;
import dev.tenure.lifetime.internal.ThreadGuard;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lends on-heap scratch objects for one frame, such as vectors, and takes them all back at once.
 *
 * <p>An object that is lent again still holds what its last user left in it. Not thread-safe.
 *
 * @param <T> a type that needs no clean-up, because none is run
 */
@Lender(Lender.Kind.RECURRING)
public final class FramePool<@Trivial T> implements Metered {
  private final ThreadGuard guard = new ThreadGuard();
  private String name = "FramePool";
  private long refusals;
  private final Object[] objects;
  private int used;
  private int peak;

  // A scope is open while its serial stands at its depth, so a late close() takes nothing back.
  private long[] openScopes = new long[8];
  private int depth;
  private long pushes;

  /**
   * Creates a pool and, at once, all of its objects.
   *
   * @throws IllegalArgumentException if the capacity is negative or above 2<sup>28</sup>
   */
  public FramePool(int capacity, Supplier<T> factory) {
    Objects.requireNonNull(factory, "factory");
    objects = new Object[HandleBits.checkCapacity(capacity)];
    for (int i = 0; i < capacity; i++) {
      objects[i] = Objects.requireNonNull(factory.get(), "the factory returned null");
    }
  }

  /** An object that is yours until {@link #reset}, or null when all are lent. */
  @Lends
  @Fallible
  @SuppressWarnings("unchecked") // Only the factory fills the array.
  public @Nullable T obtain() {
    ThreadGuard.enter(guard, name);
    T object = used < objects.length ? (T) objects[used++] : null;
    ThreadGuard.exit(guard);
    if (object == null) {
      refusals++;
      Diagnostics.PLATFORM.exhausted(name, objects.length);
    }
    return object;
  }

  /**
   * An object that is yours until {@link #reset}.
   *
   * @throws ExhaustedException when all are lent
   */
  @Lends
  public T obtainOrThrow() {
    T object = obtain();
    if (object == null) {
      throw new ExhaustedException(name + " is full: all " + objects.length + " objects are lent");
    }
    return object;
  }

  /** Takes back every object and ends every scope, in constant time. */
  @Reclaims
  public void reset() {
    rewind(0, 0);
  }

  /** Opens a scope. Closing it takes back all that was obtained since, in inner scopes too. */
  public Scope push() {
    ThreadGuard.enter(guard, name);
    if (depth == openScopes.length) {
      openScopes = Arrays.copyOf(openScopes, depth * 2);
    }
    openScopes[depth] = ++pushes;
    Scope scope = new Mark(used, depth++, pushes);
    ThreadGuard.exit(guard);
    return scope;
  }

  /** The number of objects that are lent. */
  public int used() {
    return used;
  }

  /** The number of objects. */
  public int capacity() {
    return objects.length;
  }

  /** The most objects that were ever lent at once. */
  public int peakUsed() {
    return Math.max(peak, used);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public void setName(String name) {
    this.name = Objects.requireNonNull(name, "name");
  }

  @Override
  public String unit() {
    return "objects";
  }

  @Override
  public long inUse() {
    return used;
  }

  @Override
  public long limit() {
    return objects.length;
  }

  @Override
  public long peak() {
    return peakUsed();
  }

  @Override
  public long refusals() {
    return refusals;
  }

  private void rewind(int toUsed, int toDepth) {
    ThreadGuard.enter(guard, name);
    peak = peakUsed();
    used = toUsed;
    depth = toDepth;
    ThreadGuard.exit(guard);
  }

  private final class Mark implements Scope {
    private final int usedBefore;
    private final int level;
    private final long serial;

    Mark(int usedBefore, int level, long serial) {
      this.usedBefore = usedBefore;
      this.level = level;
      this.serial = serial;
    }

    @Override
    public void close() {
      if (level < depth && openScopes[level] == serial) {
        rewind(usedBefore, level);
      }
    }
  }
}
