package dev.tenure.samples.benchmarks.harness;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Times one contestant in one scene. A batch is long enough to hide the call that starts it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class WorkloadBenchmark {
  @Param("dev.tenure.samples.benchmarks.pools.PoolContestant#TENURE_SWEEP")
  String contestant;

  @Param("100000")
  int objects;

  @Param("100000")
  int inUse;

  @Param("100000")
  int batch;

  @Param("false")
  boolean aged;

  private Workload workload;

  /** Builds the work, and lets the collector settle it as a long-running game's would be. */
  @Setup
  public void open() throws ReflectiveOperationException {
    workload = Contestant.withId(contestant).open(new Scene(objects, inUse, batch, aged));
    System.gc();
  }

  /** One batch. */
  @Benchmark
  public void run() {
    workload.run();
  }

  /** Stops the work's threads and frees its memory. */
  @TearDown
  public void close() {
    workload.close();
  }
}
