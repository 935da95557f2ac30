package dev.tenure.archunit;

/**
 * A part that classes play in an engine. Tenure's own types and the well-known native APIs play
 * theirs from the start; {@link EngineArchitecture.Builder#role(Role, Class[])} adds yours.
 */
public enum Role {
  /**
   * Where the program starts: a class's {@code main}, or all of a class that has none. Unless it is
   * set, every {@code main} is one.
   */
  ENTRY_POINT,
  /** Owns the subsystems. What is passed to it or stored in it is registered. */
  RUNTIME,
  /** Hands out the subsystems. What is passed to it or stored in it is registered. */
  CONTEXT,
  /** A long-lived service, of which one should be live. */
  SUBSYSTEM,
  /** One step of a frame. */
  SYSTEM,
  /** Runs the systems. A system that is passed to it is registered. */
  MANAGER,
  /** An enum of phases in running order, or an annotation that has one as a member. */
  PHASE,
  /** Game code that a host loads. */
  MODULE,
  /**
   * A type whose methods a framework calls. Needed only for one that is among the imported classes:
   * every override of a library's method counts as called.
   */
  CALLBACK,
  /** The rendering hardware interface: the code that may touch a {@link #GPU_API}. */
  RHI,
  /** The interface to a GPU, with one concrete class for each backend. */
  DEVICE,
  /** Picks the concrete {@link #DEVICE}. */
  DEVICE_FACTORY,
  /** Calls straight into a graphics driver. */
  GPU_API,
  /** Needs a window or a GPU, so any code but a server's may use it. */
  CLIENT_API,
  /** The code that may touch a {@link #PLATFORM_API}. */
  PLATFORM,
  /** Exists on one operating system or one JVM only. */
  PLATFORM_API
}
