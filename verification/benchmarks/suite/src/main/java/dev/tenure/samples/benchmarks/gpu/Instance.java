package dev.tenure.samples.benchmarks.gpu;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import dev.tenure.memory.Struct;

/** The uniforms of one draw: 112 bytes. */
@Struct(layout = Struct.Layout.STD140)
record Instance(Matrix4 model, Color tint, Vector3 light, float roughness, int material) {}
