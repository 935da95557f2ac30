package dev.tenure.samples.benchmarks.gpu;

import static org.lwjgl.system.MemoryUtil.memPutFloat;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import dev.tenure.rhi.RhiBuffer;
import dev.tenure.rhi.RhiDevice;
import dev.tenure.rhi.RhiFactory;
import dev.tenure.rhi.RhiFence;
import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.harness.Workload;
import java.lang.foreign.MemorySegment;

/**
 * LWJGL's unchecked puts at offsets worked out by hand. The device gives only the mapped buffers
 * and their fences, so that both sides write to the same kind of memory.
 */
final class HandWrittenUniforms implements Workload {
  private static final int BYTES = 112;

  private final RhiDevice device = RhiFactory.create();
  private final RhiBuffer[] buffers = new RhiBuffer[device.framesInFlight()];
  private final RhiFence[] fences = new RhiFence[buffers.length];
  private final int stride;
  private final Draws draws;
  private MemorySegment latest = MemorySegment.NULL;
  private int frame;

  HandWrittenUniforms(Scene scene) {
    draws = new Draws(scene.batch());
    stride = Math.ceilDiv(BYTES, device.uniformAlignment()) * device.uniformAlignment();
    for (int i = 0; i < buffers.length; i++) {
      buffers[i] = device.createShaderBuffer((long) stride * scene.batch());
      fences[i] = device.createFence();
    }
  }

  @Override
  public void run() {
    frame = (frame + 1) % buffers.length;
    fences[frame].await();
    latest = buffers[frame].mapped();
    long start = latest.address();
    Instance[] instances = draws.instances;
    int[] offsets = draws.offsets;
    for (int i = 0; i < instances.length; i++) {
      offsets[i] = i * stride;
      put(start + offsets[i], instances[i]);
    }
    buffers[frame].flush(0, latest.byteSize());
    fences[frame].insert();
  }

  private static void put(long block, Instance instance) {
    float[] model = instance.model().val;
    for (int i = 0; i < 16; i++) {
      memPutFloat(block + 4L * i, model[i]);
    }
    Color tint = instance.tint();
    memPutFloat(block + 64, tint.r);
    memPutFloat(block + 68, tint.g);
    memPutFloat(block + 72, tint.b);
    memPutFloat(block + 76, tint.a);
    Vector3 light = instance.light();
    memPutFloat(block + 80, light.x);
    memPutFloat(block + 84, light.y);
    memPutFloat(block + 88, light.z);
    memPutFloat(block + 92, instance.roughness());
    memPutInt(block + 96, instance.material());
  }

  @Override
  public long checksum() {
    return draws.digest(latest);
  }

  @Override
  public void close() {
    device.close();
  }
}
