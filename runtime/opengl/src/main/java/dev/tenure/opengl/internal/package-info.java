/** What only the service loader needs. Not API. */
@NullMarked
package dev.tenure.opengl.internal;

import org.jspecify.annotations.NullMarked;
