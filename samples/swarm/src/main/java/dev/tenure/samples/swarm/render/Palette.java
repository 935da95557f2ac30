package dev.tenure.samples.swarm.render;

/** The colour of each seat. */
final class Palette {
  private static final int[] BGR = {
    0xFFD040, 0x2058FF, 0x70FF50, 0xD040FF, 0x30C0FF, 0xFF5070, 0x6030FF
  };

  private Palette() {}

  /** A colour in the format of {@link Vertex}. Brightness above 1 counts as 1. */
  static int colour(int seat, float brightness) {
    return BGR[seat] | (Math.clamp((int) (brightness * 255), 0, 255) << 24);
  }

  /** The same colour with no brightness. */
  static int dark(int colour) {
    return colour & 0xFFFFFF;
  }

  /** Halfway to white. */
  static int paler(int colour) {
    return (colour & 0xFF000000) | 0x808080 | ((colour >> 1) & 0x7F7F7F);
  }
}
