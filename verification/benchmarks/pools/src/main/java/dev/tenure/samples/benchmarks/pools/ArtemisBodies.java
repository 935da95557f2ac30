package dev.tenure.samples.benchmarks.pools;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.utils.IntBag;
import java.util.Arrays;

/** artemis-odb: one pooled component, read through its unchecked mapper from the raw id array. */
public final class ArtemisBodies implements LookUp.Source {
  /** Public, since artemis-odb makes it by reflection. */
  public static final class Motion extends PooledComponent {
    float x;
    float y;
    float z;
    float vx;
    float vy;
    float vz;

    @Override
    protected void reset() {}
  }

  private final World world = new World();
  private final ComponentMapper<Motion> mapper = world.getMapper(Motion.class);
  private final EntitySubscription moving;
  private final int[] ids;
  private int[] targets = {};

  @SuppressWarnings("unchecked") // Aspect.all takes generic varargs.
  ArtemisBodies(int count) {
    moving = world.getAspectSubscriptionManager().get(Aspect.all(Motion.class));
    ids = new int[count];
  }

  @Override
  public void add(int key, float seed) {
    ids[key] = world.create();
    Motion body = mapper.create(ids[key]);
    body.x = seed;
    body.y = 1;
    body.z = 2;
    body.vx = 3;
    body.vy = seed;
    body.vz = 4;
  }

  @Override
  public void remove(int key) {
    world.delete(ids[key]);
  }

  @Override
  public void settle() {
    world.process();
  }

  @Override
  public void sweep() {
    IntBag entities = moving.getEntities();
    int[] data = entities.getData();
    for (int i = 0, size = entities.size(); i < size; i++) {
      Motion body = mapper.get(data[i]);
      body.x += body.vx * STEP;
      body.y += body.vy * STEP;
      body.z += body.vz * STEP;
    }
  }

  @Override
  public void aimAt(int[] keys) {
    targets = Arrays.stream(keys).map(key -> ids[key]).toArray();
  }

  @Override
  public int sumOfX(int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += Float.floatToRawIntBits(mapper.get(targets[i]).x);
    }
    return sum;
  }

  @Override
  public long digestOf(int key) {
    Motion body = mapper.get(ids[key]);
    return Bodies.digest(body.x, body.y, body.z, body.vx, body.vy, body.vz);
  }

  @Override
  public void close() {
    world.dispose();
  }
}
