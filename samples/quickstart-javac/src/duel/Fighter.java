package duel;

import dev.tenure.pool.Pooled;

/** The processor generates FighterPool, FighterHandle and FighterRef from this. */
@Pooled(capacity = 16)
record Fighter(int health, FighterHandle enemy) {}
