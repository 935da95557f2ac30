package dev.tenure.checks.custody;

import dev.tenure.checks.census.Code;
import dev.tenure.checks.contract.TypeFacts;

/**
 * A resource that a method drops. It is a leak unless other code fetches it back.
 *
 * @param isWithLibrary whether a library still has it, but will never release it
 */
public record Loss(Code code, Breach breach, TypeFacts type, boolean isWithLibrary) {}
