package dev.tenure.processor;

/** Generates the code for one annotation on one type. It is called each round until it returns. */
interface Generator {
  void generate(Subject subject) throws Rejection;
}
