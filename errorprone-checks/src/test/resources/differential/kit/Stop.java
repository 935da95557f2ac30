package kit;

/** Checked, so that a handler cannot swallow a trap. */
public final class Stop extends Exception {}
