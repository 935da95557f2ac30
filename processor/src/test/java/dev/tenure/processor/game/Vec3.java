package dev.tenure.processor.game;

record Vec3(float x, float y, float z) {}
