/** What types, fields and methods do with loans, as plain data that names no compiler type. */
@NullMarked
package dev.tenure.checks.contract;

import org.jspecify.annotations.NullMarked;
