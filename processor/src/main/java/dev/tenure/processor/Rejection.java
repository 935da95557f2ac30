package dev.tenure.processor;

import javax.lang.model.element.Element;

/** Why nothing can be generated for a type, at least in this round. */
final class Rejection extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Element element;
  private final boolean reportedByCompiler;

  /** The message says what is wrong with the element and how to fix it. */
  Rejection(Element element, String tag, String message) {
    this(element, "[" + tag + "] " + message, false);
  }

  private Rejection(Element element, String message, boolean reportedByCompiler) {
    super(message, null, false, false);
    this.element = element;
    this.reportedByCompiler = reportedByCompiler;
  }

  /** The element names something that does not exist. If it never does, the compiler says so. */
  static Rejection unresolved(Element element) {
    return new Rejection(element, "unresolved", true);
  }

  Element element() {
    return element;
  }

  boolean reportedByCompiler() {
    return reportedByCompiler;
  }
}
