/** Which class owns what, and what its clean-up forgets. It also drives the runs of each method. */
@NullMarked
package dev.tenure.checks.ownership;

import org.jspecify.annotations.NullMarked;
