/** Lifetime annotations, handles, pools and the engine skeleton. */
@SuppressWarnings("module") // dev.tenure.memory is compiled after this module.
module dev.tenure.core {
  requires static jdk.jfr;
  requires static transitive org.jspecify;

  exports dev.tenure.engine;
  exports dev.tenure.handle;
  exports dev.tenure.lifetime;
  exports dev.tenure.lifetime.internal to
      dev.tenure.memory;
  exports dev.tenure.pool;
  exports dev.tenure.pool.spi;

  uses dev.tenure.engine.GameModule;
}
