package dev.tenure.processor;

import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/** Generates the code for one annotation on one type. It is called each round until it returns. */
interface Generator {
  void generate(TypeElement type, ProcessingEnvironment environment) throws Rejection;
}
