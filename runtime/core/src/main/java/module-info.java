/** Lifetime annotations, handles, pools and the engine skeleton. */
module dev.tenure.core {
  requires static jdk.jfr;
  requires static transitive org.jspecify;

  exports dev.tenure.engine;
  exports dev.tenure.handle;
  exports dev.tenure.lifetime;
  exports dev.tenure.pool;
  exports dev.tenure.pool.spi;

  uses dev.tenure.engine.GameModule;
}
