package dev.tenure.pool;

/**
 * What {@code cursor()} gives for the pool of a record: one ref that moves from object to object,
 * so that loops, look-ups and allocations make no garbage even without the JIT.
 *
 * <pre>{@code
 * private final ParticlePool.Cursor cursor = particles.cursor();
 *
 * void age(float seconds) {
 *   for (var particle : cursor) {
 *     particle.setLife(particle.life() - seconds);
 *   }
 * }
 * }</pre>
 *
 * <p>The cursor may be kept in a field. What it gives is good until it next moves.
 *
 * @param <R> the pool's ref
 */
public interface PoolCursor<R> extends Iterable<R> {}
