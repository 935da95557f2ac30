module lib {
  requires transitive dev.tenure.core;

  exports lib;
}
