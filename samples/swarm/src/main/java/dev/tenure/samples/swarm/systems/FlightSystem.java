package dev.tenure.samples.swarm.systems;

import dev.tenure.engine.EngineContext;
import dev.tenure.engine.GameSystem;
import dev.tenure.engine.InPhase;
import dev.tenure.engine.Phase;
import dev.tenure.engine.RunsAfter;
import dev.tenure.samples.swarm.wind.Wind;
import dev.tenure.samples.swarm.world.HivePool;
import dev.tenure.samples.swarm.world.HiveRef;
import dev.tenure.samples.swarm.world.ParticlePool;
import dev.tenure.samples.swarm.world.ParticleRef;
import dev.tenure.samples.swarm.world.World;

/**
 * Steers each particle at its target, lets the wind drag it, moves it, and notes its range.
 *
 * <p>The look-ups have loops of their own. What is left is arithmetic on columns with no branch,
 * which the JIT does for several particles at once.
 */
@InPhase(Phase.PHYSICS)
@RunsAfter(DriftSystem.class)
public final class FlightSystem implements GameSystem {
  private static final float THRUST = 2.2f;
  private static final float DRAG = 2.5f;

  /**
   * Where a target that has fallen is taken to be: out of reach, and so far that it pulls nothing.
   */
  private static final float NOWHERE = 1e30f;

  private final ParticlePool.Cursor particles;
  private final HivePool.Cursor hives;

  // What each particle has looked up, by its position.
  private final int[] cells;
  private final float[] windX;
  private final float[] windY;
  private final float[] targetX;
  private final float[] targetY;

  /** Creates the system for one world. */
  public FlightSystem(World world) {
    particles = world.particles().cursor();
    hives = world.hives().cursor();
    int capacity = world.particles().capacity();
    cells = new int[capacity];
    windX = new float[capacity];
    windY = new float[capacity];
    targetX = new float[capacity];
    targetY = new float[capacity];
  }

  @Override
  public void update(EngineContext context, float deltaSeconds) {
    int count = context.subsystem(World.class).particles().size();
    findCells(count);
    context.subsystem(Wind.class).sample(cells, count, windX, windY);
    findTargets(count);
    steer(count, deltaSeconds);
    move(count, deltaSeconds);
  }

  private void findCells(int count) {
    for (int i = 0; i < count; i++) {
      ParticleRef particle = particles.at(i);
      cells[i] = Wind.cellAt(particle.x(), particle.y());
    }
  }

  private void findTargets(int count) {
    for (int i = 0; i < count; i++) {
      HiveRef target = hives.find(particles.at(i).targetBits());
      if (target == null) {
        targetX[i] = NOWHERE;
        targetY[i] = NOWHERE;
      } else {
        targetX[i] = target.x();
        targetY[i] = target.y();
      }
    }
  }

  private void steer(int count, float seconds) {
    for (int i = 0; i < count; i++) {
      ParticleRef particle = particles.at(i);
      float dx = targetX[i] - particle.x();
      float dy = targetY[i] - particle.y();
      float pull = THRUST / (float) Math.sqrt(dx * dx + dy * dy + 1e-4f);
      float vx = particle.vx();
      float vy = particle.vy();
      particle.setVx(vx + (DRAG * (windX[i] - vx) + dx * pull) * seconds);
      particle.setVy(vy + (DRAG * (windY[i] - vy) + dy * pull) * seconds);
    }
  }

  private void move(int count, float seconds) {
    for (int i = 0; i < count; i++) {
      ParticleRef particle = particles.at(i);
      float x = particle.x() + particle.vx() * seconds;
      float y = particle.y() + particle.vy() * seconds;
      float dx = targetX[i] - x;
      float dy = targetY[i] - y;
      particle.setX(x);
      particle.setY(y);
      particle.setRangeSquared(dx * dx + dy * dy);
    }
  }
}
