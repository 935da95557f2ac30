/** Sparks in a pool, and a draw list in frame memory. */
@NullMarked
package com.example.fireworks;

import org.jspecify.annotations.NullMarked;
