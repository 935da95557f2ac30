package dev.tenure.samples.swarm;

import dev.tenure.engine.EngineRuntime;
import dev.tenure.engine.LoadedModules;
import dev.tenure.engine.PhaseSystemManager;
import dev.tenure.heap.Heap;
import dev.tenure.heap.Heaps;
import dev.tenure.lifetime.NoGarbage;
import dev.tenure.memory.FrameAllocator;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.samples.swarm.render.Painter;
import dev.tenure.samples.swarm.render.RenderSystem;
import dev.tenure.samples.swarm.systems.CombatSystem;
import dev.tenure.samples.swarm.systems.DriftSystem;
import dev.tenure.samples.swarm.systems.FlightSystem;
import dev.tenure.samples.swarm.systems.SpawnSystem;
import dev.tenure.samples.swarm.systems.TargetingSystem;
import dev.tenure.samples.swarm.systems.TrailSystem;
import dev.tenure.samples.swarm.wind.Wind;
import dev.tenure.samples.swarm.wind.WindSystem;
import dev.tenure.samples.swarm.world.World;

/** One match: the subsystems, the systems and the frame that drives them. */
public final class Game implements AutoCloseable {
  /** The fixed time step. */
  public static final float STEP_SECONDS = 1f / 60;

  private final EngineRuntime runtime = new EngineRuntime();
  private final PhaseSystemManager systems = new PhaseSystemManager();
  private final FrameAllocator frame = new FrameAllocator(64 * 1024);
  private final Heap heap = Heaps.system();
  private final RhiDevice device;
  private final World world;
  private final Wind wind;
  private final LoadedModules modules;
  private int peakVertexBytes;

  /** Starts a match. It owns the device and the painter from now on, and closes them. */
  public Game(int particles, long seed, RhiDevice device, Painter painter) {
    this.device = device;
    world = new World(particles, seed);
    wind = new Wind(heap, seed);
    runtime.register(RhiDevice.class, device);
    runtime.register(Painter.class, painter, RhiDevice.class);
    runtime.register(FrameAllocator.class, frame);
    runtime.register(Heap.class, heap);
    runtime.register(World.class, world);
    runtime.register(Wind.class, wind, Heap.class);
    runtime.register(PhaseSystemManager.class, systems, World.class, Wind.class, Painter.class);

    systems.add(new WindSystem());
    systems.add(new DriftSystem(world));
    systems.add(new FlightSystem(world));
    systems.add(new CombatSystem(world));
    systems.add(new TrailSystem(world));
    systems.add(new TargetingSystem(world));
    systems.add(new SpawnSystem(world));
    systems.add(new RenderSystem(world));
    runtime.initializeAll();
    modules = runtime.loadModules(Game.class.getClassLoader());
  }

  /** Runs one frame. */
  @NoGarbage
  public void tick() {
    world.nextFrame();
    device.beginFrame();
    try {
      modules.updateAll(STEP_SECONDS);
      systems.updateAll(STEP_SECONDS);
      peakVertexBytes = Math.max(peakVertexBytes, device.transientBuffers().vertexBytesUsed());
    } finally {
      device.endFrame();
      frame.reset();
    }
  }

  /** The state of the match. */
  public World world() {
    return world;
  }

  /** What the allocators have done so far. */
  public Figures figures() {
    return new Figures(
        device.backendName(),
        world.frame(),
        new Figures.Use(world.particles().size(), world.particles().capacity()),
        new Figures.Use(world.hives().size(), world.hives().capacity()),
        world.fallen(),
        new Figures.Use(frame.peakUsed(), frame.capacity()),
        new Figures.Use(peakVertexBytes, device.transientBuffers().vertexBudget()),
        wind.steps(),
        heap.inUse(),
        world.checksum());
  }

  @Override
  public void close() {
    runtime.close();
  }
}
