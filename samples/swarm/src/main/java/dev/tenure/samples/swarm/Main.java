package dev.tenure.samples.swarm;

import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.RhiFactory;
import dev.tenure.samples.swarm.gl.GlPainter;
import dev.tenure.samples.swarm.gl.Png;
import dev.tenure.samples.swarm.gl.Window;
import dev.tenure.samples.swarm.render.NullPainter;
import dev.tenure.samples.swarm.world.Player;
import dev.tenure.samples.swarm.world.Snapshot;
import dev.tenure.samples.swarm.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command line: plays in a window, to a PNG file or on the null device. */
@Command(
    name = "swarm",
    description = "Plays in a window or, with no display, saves the last frame as swarm.png.",
    showDefaultValues = true,
    sortOptions = false)
public final class Main implements Callable<Integer> {
  /** With more, the streaks would not fit in a device's vertex budget. */
  private static final int MAX_PARTICLES = 150_000;

  private static final int FRAMES_WITH_NO_WINDOW = 600;
  private static final int FRAMES_BETWEEN_SNAPSHOTS = 300;
  private static final long STEP_NANOS = (long) (Game.STEP_SECONDS * 1e9);

  @Option(names = "--png", paramLabel = "FILE", description = "Save the last frame; no window.")
  private @Nullable Path png;

  @Option(names = "--no-gpu", description = "Run on the null device, and draw nothing.")
  private boolean noGpu;

  @Option(names = "--frames", description = "Stop after this many; 600 if there is no window.")
  private @Nullable Integer frames;

  @Option(names = "--particles", description = "The size of the particle pool.")
  private int particles = 100_000;

  @Option(names = "--seed", description = "Picks the match.")
  private long seed = 1;

  @Option(names = "--load", paramLabel = "FILE", description = "Go on from a saved match.")
  private @Nullable Path load;

  @Option(names = "--save", paramLabel = "FILE", description = "Save the match at the end.")
  private @Nullable Path save;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Spec private CommandSpec spec = CommandSpec.create();

  Main() {}

  /** Exits with 0, with 1 if a file could not be read or written, or with 2 on bad arguments. */
  public static void main(String[] args) {
    System.exit(new CommandLine(new Main()).execute(args));
  }

  @Override
  public Integer call() {
    if (particles < 1 || particles > MAX_PARTICLES) {
      return fail(ExitCode.USAGE, "--particles must be 1 to " + MAX_PARTICLES + ": " + particles);
    }
    if (frames != null && frames < 1) {
      return fail(ExitCode.USAGE, "--frames must be positive: " + frames);
    }
    if (noGpu && png != null) {
      return fail(ExitCode.USAGE, "--no-gpu draws nothing, so it cannot go with --png");
    }
    if (noGpu) {
      System.setProperty("tenure.rhi.backend", "none");
    }
    try (Window window = noGpu || png != null ? null : Window.open()) {
      RhiDevice device = RhiFactory.create();
      if (!device.canDraw()) {
        return playBlind(device);
      }
      return window == null ? playToFile(device) : playIn(window, device);
    }
  }

  private int playBlind(RhiDevice device) {
    try (Game game = new Game(particles, seed, device, new NullPainter())) {
      if (png != null) {
        return fail(ExitCode.SOFTWARE, "There is no OpenGL to draw " + png + " with");
      }
      return play(game, () -> runFlatOut(game));
    }
  }

  private int playToFile(RhiDevice device) {
    Path file = png == null ? Path.of("swarm.png") : png;
    GlPainter painter = new GlPainter();
    try (Game game = new Game(particles, seed, device, painter)) {
      // Without a GPU, drawing takes far longer than playing, and only the last frame is seen.
      painter.skipFrames(framesWithNoWindow() - 1);
      int status = play(game, () -> runFlatOut(game));
      if (status == ExitCode.OK) {
        Png.save(painter, file);
        say("Saved " + file.toAbsolutePath());
      }
      return status;
    } catch (IOException e) {
      return fail(ExitCode.SOFTWARE, "Cannot write " + file + ": " + e);
    }
  }

  private int playIn(Window window, RhiDevice device) {
    GlPainter painter = new GlPainter();
    try (Game game = new Game(particles, seed, device, painter)) {
      return play(game, () -> runIn(window, game, painter));
    }
  }

  /** Runs the frames between what {@code --load} and {@code --save} ask for. */
  private int play(Game game, Runnable run) {
    if (load != null && !load(game, load)) {
      return ExitCode.SOFTWARE;
    }
    run.run();
    say(game.figures().table());
    return save == null || save(game, save) ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private void runIn(Window window, Game game, GlPainter painter) {
    World world = game.world();
    Player player = world.player();
    Snapshot snapshot = world.snapshot();
    Path file = save == null ? Path.of("swarm.save") : save;
    int scored = -1;
    for (long i = 0; (frames == null || i < frames) && window.poll(player); i++) {
      long due = System.nanoTime() + STEP_NANOS;
      if (window.wasPressed(Window.Command.SAVE)) {
        save(game, file);
      } else if (window.wasPressed(Window.Command.LOAD) && load(game, file)) {
        world.copyTo(snapshot);
      } else if (window.wasPressed(Window.Command.ROLL_BACK)) {
        world.copyFrom(snapshot);
      } else if (world.frame() % FRAMES_BETWEEN_SNAPSHOTS == 0) {
        world.copyTo(snapshot);
      }
      game.tick();
      if (scored != player.wins() + player.losses()) {
        scored = player.wins() + player.losses();
        window.setTitle("Swarm: felled " + player.wins() + ", lost " + player.losses());
      }
      window.show(painter);
      // A display may refresh faster than the time step.
      LockSupport.parkNanos(due - System.nanoTime());
    }
  }

  private void runFlatOut(Game game) {
    for (int i = 0; i < framesWithNoWindow(); i++) {
      game.tick();
    }
  }

  private boolean load(Game game, Path file) {
    try {
      Saves.load(game.world(), file);
      return true;
    } catch (IOException e) {
      complain("Cannot load " + file + ": " + e);
      return false;
    }
  }

  private boolean save(Game game, Path file) {
    try {
      Saves.save(game.world(), file);
      return true;
    } catch (IOException e) {
      complain("Cannot write " + file + ": " + e);
      return false;
    }
  }

  private int framesWithNoWindow() {
    return frames == null ? FRAMES_WITH_NO_WINDOW : frames;
  }

  private void say(String text) {
    text.lines().forEach(spec.commandLine().getOut()::println);
  }

  private int fail(int status, String why) {
    complain(why);
    return status;
  }

  private void complain(String why) {
    spec.commandLine().getErr().println(why);
  }
}
