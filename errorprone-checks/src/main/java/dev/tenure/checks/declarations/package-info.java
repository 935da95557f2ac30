/** The faults that show in declarations and types, with no need to follow a method's flow. */
@NullMarked
package dev.tenure.checks.declarations;

import org.jspecify.annotations.NullMarked;
