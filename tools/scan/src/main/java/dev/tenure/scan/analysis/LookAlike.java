package dev.tenure.scan.analysis;

/**
 * A class that looks like a pool, and that the checks do not follow.
 *
 * @param model the entry of a model that would make them follow it
 */
public record LookAlike(String name, Place place, String model) {}
