package dev.tenure.opengl;

/** Something that is closed with its context at the latest. */
interface GlObject {
  void close();
}
