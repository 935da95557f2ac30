/** Lifetime annotations, handles, pools and the engine skeleton. */
module dev.tenure.core {
  requires static transitive org.jspecify;

  exports dev.tenure.engine;
  exports dev.tenure.lifetime;

  uses dev.tenure.engine.GameModule;
}
