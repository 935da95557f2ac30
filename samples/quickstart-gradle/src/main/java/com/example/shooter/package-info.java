/** A libGDX game with its bullets in a Tenure pool and its scratch vectors in a libGDX one. */
@NullMarked
package com.example.shooter;

import org.jspecify.annotations.NullMarked;
