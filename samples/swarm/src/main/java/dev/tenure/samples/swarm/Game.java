package dev.tenure.samples.swarm;

import dev.tenure.engine.EngineRuntime;
import dev.tenure.engine.PhaseSystemManager;
import dev.tenure.memory.FrameAllocator;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.samples.swarm.render.Painter;
import dev.tenure.samples.swarm.render.RenderSystem;
import dev.tenure.samples.swarm.systems.CombatSystem;
import dev.tenure.samples.swarm.systems.DriftSystem;
import dev.tenure.samples.swarm.systems.FlightSystem;
import dev.tenure.samples.swarm.systems.ReinforcementSystem;
import dev.tenure.samples.swarm.systems.SpawnSystem;
import dev.tenure.samples.swarm.systems.TargetingSystem;
import dev.tenure.samples.swarm.world.World;

/** One match: the subsystems, the systems and the frame that drives them. */
public final class Game implements AutoCloseable {
  /** The fixed time step. */
  public static final float STEP_SECONDS = 1f / 60;

  private final EngineRuntime runtime = new EngineRuntime();
  private final PhaseSystemManager systems = new PhaseSystemManager();
  private final FrameAllocator frame = new FrameAllocator(64 * 1024);
  private final RhiDevice device;
  private final World world;
  private long frames;
  private int peakVertexBytes;

  /** Starts a match. It owns the device and the painter from now on, and closes them. */
  public Game(int particles, long seed, RhiDevice device, Painter painter) {
    this.device = device;
    world = new World(particles, seed);
    runtime.register(RhiDevice.class, device);
    runtime.register(Painter.class, painter, RhiDevice.class);
    runtime.register(FrameAllocator.class, frame);
    runtime.register(World.class, world);
    runtime.register(PhaseSystemManager.class, systems, World.class, Painter.class);

    systems.add(new DriftSystem());
    systems.add(new FlightSystem());
    systems.add(new CombatSystem());
    systems.add(new TargetingSystem());
    systems.add(new SpawnSystem());
    systems.add(new ReinforcementSystem());
    systems.add(new RenderSystem());
    runtime.initializeAll();
  }

  /** Runs one frame. */
  public void tick() {
    device.beginFrame();
    try {
      systems.updateAll(STEP_SECONDS);
      peakVertexBytes = Math.max(peakVertexBytes, device.transientBuffers().vertexBytesUsed());
    } finally {
      device.endFrame();
      frame.reset();
    }
    frames++;
  }

  /** The state of the match. */
  public World world() {
    return world;
  }

  /** What the allocators have done so far. */
  public Figures figures() {
    return new Figures(
        device.backendName(),
        frames,
        new Figures.Use(world.particles().size(), world.particles().capacity()),
        new Figures.Use(world.hives().size(), world.hives().capacity()),
        world.fallen(),
        new Figures.Use(frame.peakUsed(), frame.capacity()),
        new Figures.Use(peakVertexBytes, device.transientBuffers().vertexBudget()));
  }

  @Override
  public void close() {
    runtime.close();
  }
}
