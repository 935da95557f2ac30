package dev.tenure.samples.benchmarks.pools;

import dev.tenure.samples.benchmarks.harness.Workload;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** One operation saves a body and its handle to a reused buffer, and loads both in another pool. */
final class TenureSave implements Workload {
  private static final class Buffer extends ByteArrayOutputStream {
    DataInputStream open() {
      return new DataInputStream(new ByteArrayInputStream(buf, 0, count));
    }
  }

  private final BodyPool saved;
  private final BodyPool loaded;
  private final Buffer buffer = new Buffer();

  TenureSave(int count) {
    saved = new BodyPool(count);
    loaded = new BodyPool(count);
    for (int key = 0; key < count; key++) {
      saved.allocateOrThrow(new Body(key, 1, 2, 3, key, 4));
    }
  }

  @Override
  public void run() {
    try {
      buffer.reset();
      saved.writeTo(new DataOutputStream(buffer));
      loaded.readFrom(buffer.open());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public long checksum() {
    long sum = 0;
    for (int position = 0; position < loaded.size(); position++) {
      BodyRef body = loaded.at(position);
      sum = 31 * sum + Bodies.digest(body.x(), body.y(), body.z(), body.vx(), body.vy(), body.vz());
    }
    return sum;
  }
}
