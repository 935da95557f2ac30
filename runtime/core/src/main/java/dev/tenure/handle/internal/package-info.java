/** What the slot tables of handles and pools share. Not API. */
@NullMarked
package dev.tenure.handle.internal;

import org.jspecify.annotations.NullMarked;
