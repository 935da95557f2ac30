package dev.tenure.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenure.engine.Probe.A;
import dev.tenure.engine.Probe.B;
import dev.tenure.engine.Probe.C;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EngineRuntimeTest {
  private final List<String> log = new ArrayList<>();
  private final EngineRuntime runtime = new EngineRuntime();
  private final A a = new A(log);
  private final B b = new B(log);
  private final C c = new C(log);

  @AfterEach
  void close() {
    runtime.close();
  }

  @Test
  void startsDependenciesFirstThenAsRegisteredAndStopsInReverse() {
    runtime.register(A.class, a, C.class);
    runtime.register(B.class, b);
    runtime.register(C.class, c);
    runtime.initializeAll();
    runtime.initializeAll();
    runtime.shutdownAll();
    runtime.shutdownAll();
    assertThat(log).containsExactly("+b", "+c", "+a", "-a", "-c", "-b");
  }

  @Test
  void namesAMissingDependencyBeforeAnythingStarts() {
    runtime.register(A.class, a);
    runtime.register(B.class, b, C.class);
    assertThatThrownBy(runtime::initializeAll)
        .hasMessageContainingAll("Probe$B depends on", "Probe$C, which is not registered");
    assertThat(log).isEmpty();
  }

  @Test
  void namesOnlyTheMembersOfACycle() {
    runtime.register(A.class, a, B.class);
    runtime.register(B.class, b, C.class);
    runtime.register(C.class, c, B.class);
    assertThatThrownBy(runtime::initializeAll)
        .hasMessage("Dependency cycle: %s -> %s -> %1$s", B.class.getName(), C.class.getName());
    assertThat(log).isEmpty();
  }

  /** Each failing start, or none (3), with each set of failing shutdowns as a bit mask. */
  static List<int[]> failures() {
    List<int[]> cases = new ArrayList<>();
    for (int i = 0; i < 4 * 8; i++) {
      cases.add(new int[] {i / 8, i % 8});
    }
    return cases;
  }

  @ParameterizedTest
  @MethodSource("failures")
  void failuresLeaveNothingRunningAndHideNoException(int[] failing) {
    List<Probe> probes = List.of(a, b, c);
    runtime.register(A.class, a);
    runtime.register(B.class, b);
    runtime.register(C.class, c);
    List<Throwable> expected = new ArrayList<>();
    if (failing[0] < 3) {
      probes.get(failing[0]).startFailure = new IllegalStateException("start");
      expected.add(probes.get(failing[0]).startFailure);
    }
    for (int i = failing[0] - 1; i >= 0; i--) {
      if ((failing[1] & (1 << i)) != 0) {
        probes.get(i).stopFailure = new IllegalStateException("stop " + i);
        expected.add(probes.get(i).stopFailure);
      }
    }

    Throwable thrown =
        catchThrowable(
            () -> {
              runtime.initializeAll();
              runtime.shutdownAll();
            });

    List<Throwable> seen = new ArrayList<>();
    if (thrown != null) {
      seen.add(thrown);
      seen.addAll(List.of(thrown.getSuppressed()));
    }
    assertThat(seen).isEqualTo(expected);
    assertThat(probes).noneMatch(probe -> probe.running);
    assertThat(log).hasSize(2 * failing[0]);
  }

  @Test
  void oneExceptionThrownTwiceIsReportedOnce() {
    a.stopFailure = new IllegalStateException("shared");
    b.stopFailure = a.stopFailure;
    runtime.register(A.class, a);
    runtime.register(B.class, b);
    runtime.initializeAll();
    assertThatThrownBy(runtime::shutdownAll).isSameAs(a.stopFailure).hasNoSuppressedExceptions();
  }

  @Test
  void anInstanceUnderTwoTypesStartsOnceAfterTheDependenciesOfBoth() {
    runtime.register(A.class, a);
    runtime.register(Probe.class, a, B.class, A.class);
    runtime.register(B.class, b);
    runtime.initializeAll();
    runtime.close();
    assertThat(log).containsExactly("+b", "+a", "-a", "-b");
  }

  @Test
  void closesAResourceOnceEvenIfTheEngineNeverStarted() {
    runtime.register(Closeable.class, () -> log.add("closed"));
    runtime.close();
    runtime.close();
    assertThat(log).containsExactly("closed");
    assertThatThrownBy(runtime::initializeAll).hasMessageContaining("closed");
  }

  @Test
  void aCheckedExceptionFromCloseIsTheCause() {
    IOException failure = new IOException("disk");
    runtime.register(A.class, a);
    runtime.register(
        Closeable.class,
        () -> {
          throw failure;
        });
    runtime.initializeAll();
    assertThatThrownBy(runtime::close).hasCause(failure);
    assertThat(a.running).isFalse();
  }

  @Test
  void canStartAgainAfterAShutdown() {
    runtime.register(A.class, a);
    runtime.initializeAll();
    runtime.shutdownAll();
    runtime.initializeAll();
    assertThat(log).containsExactly("+a", "-a", "+a");
  }

  @Test
  void aSubsystemMayRegisterAnotherWhileItStarts() {
    runtime.register(
        Subsystem.class,
        new Subsystem() {
          @Override
          public void initialize(EngineContext context) {
            runtime.register(A.class, a, B.class);
          }
        });
    runtime.register(B.class, b);
    runtime.initializeAll();
    runtime.close();
    assertThat(log).containsExactly("+b", "+a", "-a", "-b");
  }

  @Test
  void registeringDuringAStartDoesNotStartTheDependentsEarly() {
    runtime.register(
        Probe.class,
        new Probe("parent", log) {
          @Override
          public void initialize(EngineContext context) {
            runtime.register(C.class, c);
            super.initialize(context);
          }
        });
    runtime.register(B.class, b, Probe.class);
    runtime.initializeAll();
    assertThat(log).containsExactly("+c", "+parent", "+b");
  }

  @Test
  void aCloseDuringTheShutdownWaitsForIt() {
    runtime.register(Closeable.class, () -> log.add("closed"));
    runtime.register(A.class, a, Closeable.class);
    runtime.register(EngineRuntime.class, runtime);
    runtime.initializeAll();
    runtime.shutdownAll();
    assertThat(log).containsExactly("+a", "-a", "closed");
    assertThatThrownBy(runtime::initializeAll).hasMessageContaining("closed");
  }
}
