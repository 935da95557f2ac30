package com.example.fireworks;

import dev.tenure.memory.Struct;

/** The processor generates SpriteView and SpriteArray from this. */
@Struct
record Sprite(float height) {}
