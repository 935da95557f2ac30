package dev.tenure.samples.benchmarks.swarm;

import static dev.tenure.samples.swarm.Game.STEP_SECONDS;

import dev.tenure.samples.swarm.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The swarm game with {@code new} and lists. A test holds it to the sample, float for float. */
final class PlainMatch implements Match {
  final List<PlainParticle> particles;
  final List<PlainHive> hives = new ArrayList<>();

  private final int capacity;
  private final long seed;
  private final Random random = new Random();
  private final PlainPicture picture;
  private final PlainWind wind;
  private long frame;

  PlainMatch(int capacity, long seed) {
    this.capacity = capacity;
    particles = new ArrayList<>(capacity);
    this.seed = seed;
    picture = new PlainPicture(capacity);
    wind = new PlainWind(seed);
  }

  @Override
  public void tick() {
    random.setSeed(World.seedOf(seed, ++frame));
    drift();
    fly(wind.advance());
    fight();
    hives.forEach(PlainHive::pullTrail);
    pickPrey();
    spawn();
    reinforce();
    picture.draw(particles, hives);
  }

  @Override
  public int liveParticles() {
    return particles.size();
  }

  @Override
  public void close() {
    wind.close();
  }

  int vertexBytes() {
    return picture.bytes();
  }

  private void drift() {
    double angleOfSeats = (double) frame * 0.06f * STEP_SECONDS;
    for (PlainHive hive : hives) {
      double angle = angleOfSeats + Math.TAU * hive.seat / World.SEATS;
      hive.x += ((float) Math.cos(angle) * 0.75f * World.ASPECT - hive.x) * 3 * STEP_SECONDS;
      hive.y += ((float) Math.sin(angle) * 0.68f - hive.y) * 3 * STEP_SECONDS;
    }
  }

  private void fly(float[] air) {
    for (PlainParticle particle : particles) {
      particle.fly(air, STEP_SECONDS);
    }
  }

  private void fight() {
    float damage = 2.5f / capacity;
    for (int i = particles.size() - 1; i >= 0; i--) {
      if (particles.get(i).fight(STEP_SECONDS, damage)) {
        swapOut(particles, i);
      }
    }
    for (int i = hives.size() - 1; i >= 0; i--) {
      if (hives.get(i).health <= 0) {
        hives.get(i).fallen = true;
        swapOut(hives, i);
      }
    }
  }

  private void pickPrey() {
    int count = hives.size();
    for (int i = 0; count > 1 && i < count; i++) {
      PlainHive hive = hives.get(i);
      if (hive.prey == null || hive.prey.fallen) {
        hive.prey = hives.get((i + random.nextInt(1, count)) % count);
      }
    }
  }

  private void spawn() {
    int quota = (int) Math.ceil(capacity * STEP_SECONDS);
    int count = hives.isEmpty() ? 0 : Math.min(quota, capacity - particles.size());
    for (int i = 0; i < count; i++) {
      particles.add(new PlainParticle(hives.get((int) ((frame + i) % hives.size())), random));
    }
  }

  private void reinforce() {
    int taken = 0;
    for (PlainHive hive : hives) {
      taken |= 1 << hive.seat;
    }
    for (int seat = 0; seat < World.SEATS; seat++) {
      if ((taken & (1 << seat)) == 0) {
        hives.add(new PlainHive(seat));
      }
    }
  }

  private static <T> void swapOut(List<T> list, int index) {
    list.set(index, list.getLast());
    list.removeLast();
  }
}
