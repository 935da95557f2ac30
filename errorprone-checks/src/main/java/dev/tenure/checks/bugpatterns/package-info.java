/** The Error Prone checks, each a thin layer over the packages below. */
@NullMarked
package dev.tenure.checks.bugpatterns;

import org.jspecify.annotations.NullMarked;
