package dev.tenure.scan.libraries;

import dev.tenure.scan.builds.Coordinate;
import java.nio.file.Path;

/** A library on this machine. */
record Jar(Coordinate coordinate, Path file) {}
