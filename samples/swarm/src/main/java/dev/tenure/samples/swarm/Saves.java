package dev.tenure.samples.swarm;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.tenure.samples.swarm.world.Snapshot;
import dev.tenure.samples.swarm.world.World;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Puts a match in a file, and takes it out again. A failure of either loses nothing. */
final class Saves {
  private Saves() {}

  static void save(World world, Path file) throws IOException {
    Path partial = file.resolveSibling(file.getFileName() + ".partial");
    try {
      try (var out = new DataOutputStream(Files.newOutputStream(partial))) {
        world.snapshot().writeTo(out);
      }
      Files.move(partial, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  static void load(World world, Path file) throws IOException {
    try (var in = new DataInputStream(Files.newInputStream(file))) {
      world.copyFrom(Snapshot.read(in, world.particles().capacity()));
    }
  }
}
