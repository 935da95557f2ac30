/** The part of a graphics API that data for one frame needs: buffers, mapping and fences. */
@NullMarked
package dev.tenure.rhi;

import org.jspecify.annotations.NullMarked;
