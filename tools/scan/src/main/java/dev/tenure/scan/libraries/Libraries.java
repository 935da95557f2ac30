package dev.tenure.scan.libraries;

import java.nio.file.Path;
import java.util.List;

/**
 * What the sources are compiled against.
 *
 * @param found the names of the libraries that the build files or the user gave
 * @param assumed the names of those whose version the scanner chose
 * @param missing the names of those that could not be had
 * @param malformed the build files and jars that could not be read
 */
public record Libraries(
    List<Path> classPath,
    List<String> found,
    List<String> assumed,
    List<String> missing,
    List<Path> malformed) {}
