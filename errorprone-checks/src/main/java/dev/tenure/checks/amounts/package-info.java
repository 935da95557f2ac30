/** How large a request is and how often a loop runs, as far as the source of one file shows. */
@NullMarked
package dev.tenure.checks.amounts;

import org.jspecify.annotations.NullMarked;
