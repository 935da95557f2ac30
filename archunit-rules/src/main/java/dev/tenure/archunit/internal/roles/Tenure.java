package dev.tenure.archunit.internal.roles;

import java.util.List;

/** Tenure's runtime by name, so that the rules work where it is absent. */
public final class Tenure {
  public static final String RUNTIME = "dev.tenure.engine.EngineRuntime";
  public static final String CONTEXT = "dev.tenure.engine.EngineContext";
  public static final String SUBSYSTEM = "dev.tenure.engine.Subsystem";
  public static final String SYSTEM = "dev.tenure.engine.GameSystem";
  public static final String MANAGER = "dev.tenure.engine.PhaseSystemManager";
  public static final String MODULE = "dev.tenure.engine.GameModule";
  public static final String PHASE = "dev.tenure.engine.Phase";
  static final String POOLED = "dev.tenure.pool.Pooled";
  static final String HANDLE_POOL = "dev.tenure.pool.HandlePool";
  public static final String FRAME_POOL = "dev.tenure.pool.FramePool";
  static final String COLUMN_ACCESS = "dev.tenure.pool.spi.ColumnAccess";
  public static final String FRAME_ALLOCATOR = "dev.tenure.memory.FrameAllocator";
  public static final String RING = "dev.tenure.memory.RingAllocator";
  public static final String RING_PRODUCER = "dev.tenure.memory.RingProducer";
  public static final String RING_CONSUMER = "dev.tenure.memory.RingConsumer";
  public static final String DEVICE = "dev.tenure.rhi.RhiDevice";
  public static final String NULL_DEVICE = "dev.tenure.rhi.NullRhiDevice";
  public static final String DEVICE_FACTORY = "dev.tenure.rhi.RhiFactory";
  static final String BACKEND = "dev.tenure.rhi.RhiBackend";
  static final String NO_GARBAGE = "dev.tenure.lifetime.NoGarbage";
  public static final String ALLOWS_GARBAGE = "dev.tenure.lifetime.AllowsGarbage";

  static final String UPDATE_DESCRIPTOR = "(Ldev/tenure/engine/EngineContext;F)V";

  public static final List<String> PHASES =
      List.of(
          "PRE_PHYSICS",
          "PHYSICS",
          "POST_PHYSICS",
          "ANIMATION",
          "AI",
          "AUDIO",
          "GAMEPLAY",
          "PRE_RENDER",
          "RENDER",
          "POST_RENDER");

  private static final List<String> PACKAGES =
      List.of("engine", "handle", "heap", "lifetime", "memory", "opengl", "pool", "rhi", "vulkan")
          .stream()
          .map(name -> "dev.tenure." + name + ".")
          .toList();

  private Tenure() {}

  /** Whether a class is of the runtime, which is a library to the rules even if it was imported. */
  public static boolean owns(String type) {
    return type.startsWith("dev.tenure.") && PACKAGES.stream().anyMatch(type::startsWith);
  }
}
