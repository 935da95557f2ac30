/** Whether allocations have succeeded and handles still name an object. */
@NullMarked
package dev.tenure.checks.validity;

import org.jspecify.annotations.NullMarked;
