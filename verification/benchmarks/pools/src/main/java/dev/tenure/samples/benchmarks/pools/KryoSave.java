package dev.tenure.samples.benchmarks.pools;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tenure.samples.benchmarks.harness.Workload;

/**
 * Kryo with registered classes, its default serializer and a reused buffer. It saves no handles and
 * no field names, and has no checksum.
 */
final class KryoSave implements Workload {
  private final Kryo kryo = new Kryo();
  private final Output buffer = new Output(4096, -1);
  private final PlainBody[] saved;
  private PlainBody[] loaded = {};

  KryoSave(int count) {
    kryo.register(PlainBody.class).setInstantiator(PlainBody::new);
    kryo.register(PlainBody[].class);
    saved = new PlainBody[count];
    for (int key = 0; key < count; key++) {
      saved[key] = new PlainBody().set(key);
    }
  }

  @Override
  public void run() {
    buffer.reset();
    kryo.writeObject(buffer, saved);
    loaded =
        kryo.readObject(new Input(buffer.getBuffer(), 0, buffer.position()), PlainBody[].class);
  }

  @Override
  public long checksum() {
    long sum = 0;
    for (PlainBody body : loaded) {
      sum = 31 * sum + body.digest();
    }
    return sum;
  }
}
