/** Reads annotated types into a validated model, and writes pools and struct views from it. */
@NullMarked
package dev.tenure.processor;

import org.jspecify.annotations.NullMarked;
