package com.example.fireworks;

import dev.tenure.pool.Pooled;

/** The processor generates SparkPool, SparkHandle and SparkRef from this. */
@Pooled(capacity = 1000)
record Spark(float height, float speed) {}
