/** Measures the checks on real engines: what they find, what they miss and what they cost. */
@NullMarked
package dev.tenure.survey;

import org.jspecify.annotations.NullMarked;
