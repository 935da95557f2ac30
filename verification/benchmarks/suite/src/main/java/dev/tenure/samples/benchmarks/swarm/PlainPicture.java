package dev.tenure.samples.benchmarks.swarm;

import dev.tenure.samples.swarm.render.Painter;
import dev.tenure.samples.swarm.world.Trail;
import dev.tenure.samples.swarm.world.World;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** The swarm's geometry, written to one direct buffer that every frame uses again. */
final class PlainPicture {
  private record Glow(float x, float y, float radius, int colour) {}

  private static final int SLICES = 16;
  private static final int[] COLOURS = {
    0xFFD040, 0x2058FF, 0x70FF50, 0xD040FF, 0x30C0FF, 0xFF5070, 0x6030FF
  };

  private final float[] cosines = new float[SLICES];
  private final ByteBuffer vertices;
  private final float brightness;
  private int bytes;

  PlainPicture(int capacity) {
    int most = 2 * capacity + 3 * SLICES * World.SEATS * Trail.POINTS;
    vertices = ByteBuffer.allocateDirect(most * Painter.STRIDE).order(ByteOrder.nativeOrder());
    brightness = Math.min(1, 100 / (float) Math.sqrt(capacity));
    for (int spoke = 0; spoke < SLICES; spoke++) {
      cosines[spoke] = (float) Math.cos(Math.TAU * spoke / SLICES);
    }
  }

  /** The size of the last picture. */
  int bytes() {
    return bytes;
  }

  void draw(List<PlainParticle> particles, List<PlainHive> hives) {
    bytes = drawGlows(hives, drawStreaks(particles));
  }

  private int drawStreaks(List<PlainParticle> particles) {
    int at = 0;
    for (PlainParticle p : particles) {
      int colour = colour(p.seat, brightness * Math.min(1, p.life));
      at = put(at, p.x, p.y, colour);
      at = put(at, p.x - p.vx * 0.05f, p.y - p.vy * 0.05f, colour & 0xFFFFFF);
    }
    return at;
  }

  private int drawGlows(List<PlainHive> hives, int start) {
    List<Glow> list = new ArrayList<>();
    for (PlainHive hive : hives) {
      for (int point = 0; point < Trail.POINTS; point++) {
        float fade = 1 - (float) point / Trail.POINTS;
        float radius = (0.3f + 0.7f * hive.health) * (point == 0 ? 0.12f : 0.04f * fade);
        int colour = colour(hive.seat, point == 0 ? 1 : 0.5f * fade);
        list.add(new Glow(hive.trailX[point], hive.trailY[point], radius, colour));
      }
    }
    int at = start;
    for (Glow glow : list) {
      int rim = glow.colour() & 0xFFFFFF;
      int middle = (glow.colour() & 0xFF000000) | 0x808080 | ((rim >> 1) & 0x7F7F7F);
      for (int slice = 0; slice < SLICES; slice++) {
        at = put(at, glow.x(), glow.y(), middle);
        for (int spoke = slice + 1; spoke <= slice + 2; spoke++) {
          float x = glow.x() + glow.radius() * cosines[spoke % SLICES];
          float y = glow.y() + glow.radius() * cosines[(spoke + SLICES / 4) % SLICES];
          at = put(at, x, y, rim);
        }
      }
    }
    return at;
  }

  private int put(int at, float x, float y, int colour) {
    vertices.putFloat(at, x).putFloat(at + 4, y).putInt(at + 8, colour);
    return at + Painter.STRIDE;
  }

  private static int colour(int seat, float brightness) {
    return COLOURS[seat] | (Math.clamp((int) (brightness * 255), 0, 255) << 24);
  }
}
