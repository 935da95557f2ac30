/** The rules of calling a lender: frames in order, legal arguments, capacity and one thread. */
@NullMarked
package dev.tenure.checks.protocol;

import org.jspecify.annotations.NullMarked;
