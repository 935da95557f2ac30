/** Turns the tests in the code into guards, so that a test made twice has one answer. */
@NullMarked
package dev.tenure.checks.flow.conditions;

import org.jspecify.annotations.NullMarked;
