/** The RHI on Vulkan 1.0 and later, through LWJGL. */
@NullMarked
package dev.tenure.vulkan;

import org.jspecify.annotations.NullMarked;
