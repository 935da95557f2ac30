package dev.tenure.archunit.internal.roles;

/** A method that a framework calls each frame, by the type that declares it. */
public record FrameMethod(String type, String name) {}
