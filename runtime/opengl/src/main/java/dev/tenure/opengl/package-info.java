/** The RHI on OpenGL 3.2 and later, through LWJGL. */
@NullMarked
package dev.tenure.opengl;

import org.jspecify.annotations.NullMarked;
