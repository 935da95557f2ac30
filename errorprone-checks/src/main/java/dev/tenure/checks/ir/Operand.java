package dev.tenure.checks.ir;

/** A register, and the expression whose value it holds. */
public record Operand(int register, Site site) {}
