package dev.tenure.samples.demo;

import dev.tenure.rhi.NullRhiDevice;
import dev.tenure.samples.swarm.Figures;
import dev.tenure.samples.swarm.Game;
import dev.tenure.samples.swarm.render.NullPainter;
import java.io.IOException;
import java.nio.file.Path;

/** Runs the steps that follow the build, which is step 1. */
public final class Demo {
  private static final int FRAMES = 600;

  private Demo() {}

  /** Takes the {@code samples} directory. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path samples = Path.of(args[0]);
    try {
      announce(2, "Listing the types that the processor generated for samples/swarm");
      show(GeneratedTypes.list(samples.resolve("swarm/target/generated-sources/annotations")));
      announce(3, "Running samples/swarm for " + FRAMES + " frames, with no GPU");
      show(play());
      announce(4, "Compiling samples/misuse with javac and the checks, which must refuse it");
      show(Misuse.compile(samples.resolve("misuse"), samples.resolve("demo/target/misuse")));
      announce(5, "Testing the phase order of a game whose camera runs before its physics");
      show(Architecture.violation(Demo.class.getPackageName() + ".lagging"));
    } catch (StepFailed e) {
      System.err.println("The demo failed: " + e.getMessage());
      System.exit(1);
    }
    System.out.println();
    System.out.println("Done. The six errors and the violation above were all meant to happen.");
  }

  private static String play() {
    try (Game game = new Game(100_000, 1, new NullRhiDevice(), new NullPainter())) {
      for (int i = 0; i < FRAMES; i++) {
        game.tick();
      }
      Figures figures = game.figures();
      if (figures.particles().used() == 0
          || figures.peakFrameBytes().used() == 0
          || figures.peakVertexBytes().used() == 0) {
        throw new StepFailed("the game left an allocator unused:\n" + figures.table());
      }
      return figures.table();
    }
  }

  private static void announce(int step, String what) {
    System.out.printf("%n[%s/5] %s%n%n", step, what);
  }

  private static void show(String text) {
    text.lines().forEach(System.out::println);
  }
}
