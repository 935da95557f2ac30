package dev.tenure.engine;

/** The parts of a frame, in the order in which they run. */
public enum Phase {
  /** Input and forces. */
  PRE_PHYSICS,
  /** Movement and collision. */
  PHYSICS,
  /** Responses to contacts. */
  POST_PHYSICS,
  /** Poses. */
  ANIMATION,
  /** Decisions. */
  AI,
  /** Sound. */
  AUDIO,
  /** The rules of the game. */
  GAMEPLAY,
  /** Cameras and culling. */
  PRE_RENDER,
  /** Drawing. */
  RENDER,
  /** Overlays and end-of-frame work. */
  POST_RENDER
}
