/** The text format of model files: reading, writing and matching entries to members. */
@NullMarked
package dev.tenure.checks.models;

import org.jspecify.annotations.NullMarked;
