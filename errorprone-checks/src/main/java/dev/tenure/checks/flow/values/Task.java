package dev.tenure.checks.flow.values;

import dev.tenure.checks.ir.Site;

/**
 * Code that runs on another thread.
 *
 * @param guard the paths that start it
 * @param later whether it may still run after the call that starts it
 * @param parallel whether it runs on several threads at once
 * @param queued whether it waits its turn on some thread, which may be the one that started it
 */
public record Task(
    int started, int guard, boolean later, boolean parallel, boolean queued, Site site) {}
