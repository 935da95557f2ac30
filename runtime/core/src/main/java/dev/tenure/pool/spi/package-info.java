/** What generated code calls. Hand-written code has no need of it. */
@NullMarked
package dev.tenure.pool.spi;

import org.jspecify.annotations.NullMarked;
