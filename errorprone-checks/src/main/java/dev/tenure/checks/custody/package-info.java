/**
 * What one method acquires, releases and hands on.
 *
 * <p>A {@link dev.tenure.checks.custody.Run} follows all the paths of a method at once. Each value
 * is a {@code Thing}, which knows on which paths it is owned, released, handed on or unknown. Take
 *
 * <pre>{@code
 * ByteBuffer pixels = memAlloc(64); // owned on every path
 * if (cancelled) return;
 * memFree(pixels);                  // released where 'cancelled' is false
 * }</pre>
 *
 * The paths that are owned and nothing else at the end, here those with {@code cancelled}, leak.
 *
 * <p>The solver of loans forgets what it is unsure of, which can only hide a use after a reclaim. A
 * forgotten release would invent a leak, so here every cap, unknown callee and unresolved name
 * makes a thing unknown, and the unknown is silent. That is why this is a pass of its own.
 */
@NullMarked
package dev.tenure.checks.custody;

import org.jspecify.annotations.NullMarked;
