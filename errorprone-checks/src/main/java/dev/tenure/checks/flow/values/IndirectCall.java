package dev.tenure.checks.flow.values;

import dev.tenure.checks.ir.Site;

/** A call of a lambda that is written somewhere else. */
public record IndirectCall(int started, Site site) {}
