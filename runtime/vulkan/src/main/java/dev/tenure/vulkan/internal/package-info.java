/** What only the service loader needs. Not API. */
@NullMarked
package dev.tenure.vulkan.internal;

import org.jspecify.annotations.NullMarked;
