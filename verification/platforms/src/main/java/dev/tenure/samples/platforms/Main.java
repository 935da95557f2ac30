package dev.tenure.samples.platforms;

import dev.tenure.engine.EngineRuntime;
import dev.tenure.engine.Phase;
import dev.tenure.engine.PhaseSystemManager;
import dev.tenure.handle.HandleAllocator;
import dev.tenure.handle.StaleHandleException;
import dev.tenure.lifetime.ExhaustedException;
import dev.tenure.lifetime.Scope;
import dev.tenure.pool.FramePool;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** Uses each part of tenure-core, fills each pool, and prints what happens. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    records();
    saving();
    instances();
    scratch();
    handles();
    engine();
  }

  private static Spark spark(int x) {
    return new Spark(
        new Spark.Point(x, -x),
        Spark.Colour.BLUE,
        (1L << 40) + x,
        x / 4f,
        "spark " + x,
        new int[] {x, 7},
        SparkHandle.NULL);
  }

  private static void records() {
    SparkPool sparks = new SparkPool();
    for (int x = 0; x < 6; x++) {
      System.out.println("allocated: " + sparks.isValid(sparks.allocate(spark(x))));
    }
    try {
      sparks.allocateOrThrow(spark(9));
    } catch (ExhaustedException e) {
      System.out.println(e.getMessage());
    }
    SparkPool snapshot = new SparkPool();
    snapshot.copyFrom(sparks);
    SparkHandle first = sparks.handleAt(0);
    sparks.removeIf(spark -> spark.positionX() % 2 == 0);
    for (SparkRef spark : sparks) {
      System.out.println(spark.toHandle() + " " + spark.colour() + " " + spark.born());
    }
    try {
      System.out.println(sparks.get(first).positionY());
    } catch (StaleHandleException e) {
      System.out.println(e.getMessage());
    }
    sparks.restoreSlots(snapshot.saveSlots());
    System.out.println("restored: " + sparks.size() + " " + sparks.isValid(first));
  }

  private static void saving() throws IOException {
    SparkPool sparks = new SparkPool();
    sparks.ensureCapacity(6);
    for (int x = 0; x < 6; x++) {
      sparks.allocateOrThrow(spark(x));
    }
    sparks.sort((a, b) -> Integer.compare(a.positionY(), b.positionY()));
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    sparks.writeTo(new DataOutputStream(saved));
    SparkPool loaded = new SparkPool();
    loaded.readFrom(new DataInputStream(new ByteArrayInputStream(saved.toByteArray())));
    System.out.println(
        "saved: " + saved.size() + " " + sparks.checksum() + " " + loaded.checksum());
    for (var spark : loaded.cursor()) {
      System.out.println(spark.name() + " " + spark.born());
    }
  }

  private static void instances() {
    EnemyPool enemies = new EnemyPool();
    EnemyHandle wounded = enemies.allocateOrThrow();
    enemies.get(wounded).health = 5;
    enemies.free(wounded);
    System.out.println("recycled: " + enemies.get(enemies.allocateOrThrow()).health);
  }

  private static void scratch() {
    FramePool<int[]> rays = new FramePool<>(2, () -> new int[3]);
    try (Scope scope = rays.push()) {
      while (rays.obtain() != null) {
        System.out.println("lent: " + rays.used());
      }
    }
    System.out.println("after the scope: " + rays.used());
  }

  private static void handles() {
    HandleAllocator ids = new HandleAllocator(2);
    for (int i = 0; i < 3; i++) {
      System.out.println(ids.allocate());
    }
  }

  private static void engine() {
    try (EngineRuntime runtime = new EngineRuntime()) {
      PhaseSystemManager systems = new PhaseSystemManager();
      runtime.register(PhaseSystemManager.class, systems);
      systems.add(Phase.PHYSICS, (context, seconds) -> System.out.println("stepped"));
      runtime.initializeAll();
      systems.updateAll(1);
    }
  }
}
