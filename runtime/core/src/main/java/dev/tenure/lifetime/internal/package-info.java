/** What the lenders of both runtime modules share. Not API. */
@NullMarked
package dev.tenure.lifetime.internal;

import org.jspecify.annotations.NullMarked;
