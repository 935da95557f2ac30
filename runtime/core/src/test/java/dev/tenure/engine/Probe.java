package dev.tenure.engine;

import java.util.List;

/** A subsystem that logs its life and fails on request. */
class Probe implements Subsystem {
  private final String name;
  private final List<String> log;
  RuntimeException startFailure;
  RuntimeException stopFailure;
  volatile boolean everStarted;
  boolean running;

  Probe(String name, List<String> log) {
    this.name = name;
    this.log = log;
  }

  @Override
  public void initialize(EngineContext context) {
    if (startFailure != null) {
      throw startFailure;
    }
    log.add("+" + name);
    running = true;
    everStarted = true;
  }

  @Override
  public void shutdown() {
    log.add("-" + name);
    running = false;
    if (stopFailure != null) {
      throw stopFailure;
    }
  }

  static final class A extends Probe {
    A(List<String> log) {
      super("a", log);
    }
  }

  static final class B extends Probe {
    B(List<String> log) {
      super("b", log);
    }
  }

  static final class C extends Probe {
    C(List<String> log) {
      super("c", log);
    }
  }
}
