package dev.tenure.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HotReloadTest {
  private final List<String> log = new ArrayList<>();
  private final EngineRuntime runtime = new EngineRuntime();
  private final Probe old = new Probe("old", log);
  private final Probe fresh = new Probe("new", log);

  @BeforeEach
  void start() {
    runtime.register(Probe.class, old);
    runtime.initializeAll();
  }

  @AfterEach
  void close() {
    runtime.close();
  }

  private Probe current() {
    return runtime.context().subsystem(Probe.class);
  }

  @Test
  void stopsTheOldAndStartsTheNew() {
    runtime.register(Probe.class, fresh);
    assertThat(current()).isSameAs(fresh);
    runtime.close();
    assertThat(log).containsExactly("+old", "-old", "+new", "-new");
  }

  @Test
  void theOldOneStaysStoppedWhenTheNewOneRegistersADependent() {
    runtime.register(
        Probe.class,
        new Probe("new", log) {
          @Override
          public void initialize(EngineContext context) {
            super.initialize(context);
            runtime.register(Probe.A.class, new Probe.A(log), Probe.class);
          }
        });
    runtime.close();
    assertThat(log).containsExactly("+old", "-old", "+new", "+a", "-a", "-new");
  }

  @Test
  void aFailedStartBringsTheOldOneBack() {
    fresh.startFailure = new IllegalStateException("bad build");
    assertThatThrownBy(() -> runtime.register(Probe.class, fresh)).isSameAs(fresh.startFailure);
    assertThat(current()).isSameAs(old);
    assertThat(log).containsExactly("+old", "-old", "+old");
  }

  @Test
  void theEngineStopsIfTheOldOneCannotComeBackEither() {
    runtime.register(Probe.A.class, new Probe.A(log));
    fresh.startFailure = new IllegalStateException("new");
    old.startFailure = new IllegalStateException("old");
    assertThatThrownBy(() -> runtime.register(Probe.class, fresh))
        .isSameAs(fresh.startFailure)
        .hasSuppressedException(old.startFailure);
    assertThat(log).containsExactly("+old", "+a", "-old", "-a");
  }

  @Test
  void aFailedShutdownIsThrownOnceTheNewOneRuns() {
    old.stopFailure = new IllegalStateException("stuck");
    assertThatThrownBy(() -> runtime.register(Probe.class, fresh)).isSameAs(old.stopFailure);
    assertThat(current()).isSameAs(fresh);
    assertThat(fresh.running).isTrue();
  }

  @Test
  void aMissingDependencyChangesNothing() {
    assertThatThrownBy(() -> runtime.register(Probe.class, fresh, Probe.A.class))
        .hasMessageContaining("not registered");
    assertThat(log).containsExactly("+old");
  }

  @Test
  void shutdownFollowsTheNewDependencies() {
    runtime.register(Probe.A.class, new Probe.A(log));
    runtime.register(Probe.class, fresh, Probe.A.class);
    runtime.close();
    assertThat(log).endsWith("-new", "-a");
  }

  @Test
  void anotherThreadSeesTheOldOneWhileTheNewOneStarts() {
    List<Probe> seen = new ArrayList<>();
    runtime.register(
        Probe.class,
        new Probe("slow", log) {
          @Override
          public void initialize(EngineContext context) {
            seen.add(CompletableFuture.supplyAsync(() -> current()).join());
          }
        });
    assertThat(seen).containsExactly(old);
  }

  @Test
  void racingLookupsNeverSeeAGapOrAnUnstartedSubsystem() throws Exception {
    AtomicBoolean done = new AtomicBoolean();
    CountDownLatch reading = new CountDownLatch(1);
    CompletableFuture<Boolean> reader =
        CompletableFuture.supplyAsync(
            () -> {
              boolean sound = true;
              reading.countDown();
              do {
                sound &= current().everStarted;
              } while (!done.get());
              return sound;
            });
    reading.await();
    try {
      for (int i = 0; i < 5_000; i++) {
        runtime.register(Probe.class, new Probe("next", log));
      }
    } finally {
      done.set(true);
    }
    assertThat(reader.get()).isTrue();
  }
}
