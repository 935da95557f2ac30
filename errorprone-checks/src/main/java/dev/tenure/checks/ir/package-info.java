/** One small instruction set for all the analyses, and the lowering of javac's trees to it. */
@NullMarked
package dev.tenure.checks.ir;

import org.jspecify.annotations.NullMarked;
