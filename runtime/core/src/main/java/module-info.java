/** Lifetime annotations, handles, pools and the engine skeleton. */
module dev.tenure.core {
  requires static transitive org.jspecify;

  exports dev.tenure.lifetime;
}
