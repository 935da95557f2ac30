/**
 * The program seen as an engine: which classes play which role, where they are registered and when
 * they run. It judges nothing, and is not API.
 */
@NullMarked
package dev.tenure.archunit.internal.roles;

import org.jspecify.annotations.NullMarked;
