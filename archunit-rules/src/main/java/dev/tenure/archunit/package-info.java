/**
 * ArchUnit rules for game engines. An {@link dev.tenure.archunit.EngineArchitecture} says which
 * classes play which {@link dev.tenure.archunit.Role}, and gives a rule for each invariant.
 */
@NullMarked
package dev.tenure.archunit;

import org.jspecify.annotations.NullMarked;
