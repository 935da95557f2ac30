package dev.tenure.checks.counting;

/** A local variable that owns blocks. Each method writes statements, in a form chosen anew. */
interface Resource {
  /** Declares the variable. */
  String acquire();

  /** Works with it, and leaves it an owner. */
  String work();

  /** Releases all that it owns. */
  String release();
}
