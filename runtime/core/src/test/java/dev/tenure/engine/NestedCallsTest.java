package dev.tenure.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.engine.Probe.A;
import dev.tenure.engine.Probe.B;
import dev.tenure.engine.Probe.C;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A subsystem calls the runtime while it starts. */
class NestedCallsTest {
  private final List<String> log = new ArrayList<>();
  private final EngineRuntime runtime = new EngineRuntime();

  @AfterEach
  void close() {
    runtime.close();
  }

  /** Logs its start once the action has run. */
  private Probe starting(String name, Runnable action) {
    return new Probe(name, log) {
      @Override
      public void initialize(EngineContext context) {
        action.run();
        super.initialize(context);
      }
    };
  }

  @Test
  void whatItRegistersOutlivesWhatStartsLater() {
    runtime.register(Probe.class, starting("p", () -> runtime.register(B.class, new B(log))));
    runtime.register(C.class, new C(log));
    runtime.initializeAll();
    runtime.close();
    assertThat(log).containsExactly("+b", "+p", "+c", "-c", "-p", "-b");
  }

  @Test
  void aLateOneMayRegisterADependentWhichFindsIt() {
    List<Probe> found = new ArrayList<>();
    Probe child = starting("child", () -> found.add(runtime.context().subsystem(Probe.class)));
    Probe parent = starting("parent", () -> runtime.register(Subsystem.class, child, Probe.class));
    runtime.initializeAll();
    runtime.register(Probe.class, parent);
    runtime.close();
    assertThat(found).containsExactly(parent);
    assertThat(log).containsExactly("+child", "+parent", "-child", "-parent");
  }

  @Test
  void theDependentsOfALateOneThatFailsGoWithIt() {
    Probe parent = starting("p", () -> runtime.register(B.class, new B(log), Probe.class));
    parent.startFailure = new IllegalStateException("no device");
    runtime.initializeAll();
    assertThatThrownBy(() -> runtime.register(Probe.class, parent)).isSameAs(parent.startFailure);
    assertThat(log).containsExactly("+b", "-b");
    assertThat(runtime.context().findSubsystem(Probe.class)).isNull();
    assertThat(runtime.context().findSubsystem(B.class)).isNull();
  }

  @Test
  void aCycleThroughAReloadIsRefused() {
    runtime.register(B.class, new B(log));
    runtime.register(Probe.class, new Probe("old", log));
    runtime.initializeAll();
    Probe fresh = starting("new", () -> runtime.register(B.class, new B(log), Probe.class));
    assertThatThrownBy(() -> runtime.register(Probe.class, fresh, B.class))
        .hasMessageContaining("Dependency cycle");
    runtime.close();
    assertThat(log).containsExactly("+b", "+old", "-old", "+old", "-old", "-b");
  }

  @Test
  void dependentsStopFirstWhenACycleKeepsTheOldOneFromRestarting() {
    runtime.register(Probe.class, new Probe("first", log));
    runtime.register(C.class, new C(log), Probe.class);
    runtime.register(A.class, new A(log));
    runtime.initializeAll();
    runtime.register(Probe.class, new Probe("old", log), A.class);
    Probe fresh = starting("new", () -> runtime.register(A.class, new A(log), C.class));
    fresh.startFailure = new IllegalStateException("no device");
    assertThatThrownBy(() -> runtime.register(Probe.class, fresh)).isSameAs(fresh.startFailure);
    assertThat(log).endsWith("-old", "-a", "+a", "-a", "-c");
  }

  @Test
  void aCloseWaitsForALateStart() {
    runtime.register(A.class, new A(log));
    runtime.initializeAll();
    runtime.register(Probe.class, starting("late", runtime::close));
    assertThat(log).containsExactly("+a", "+late", "-late", "-a");
    assertThatThrownBy(runtime::initializeAll).hasMessageContaining("closed");
  }

  @Test
  void aCloseDuringTheFirstStartKeepsTheRestFromStarting() {
    runtime.register(Probe.class, starting("p", runtime::close));
    runtime.register(A.class, new A(log));
    runtime.initializeAll();
    assertThat(log).containsExactly("+p", "-p");
  }

  @Test
  void itsOwnReplacementWaitsForItsStart() {
    Probe second = new Probe("second", log);
    runtime.register(Probe.class, starting("first", () -> runtime.register(Probe.class, second)));
    runtime.register(A.class, new A(log), Probe.class);
    runtime.initializeAll();
    assertThat(runtime.context().subsystem(Probe.class)).isSameAs(second);
    assertThat(log).containsExactly("+first", "-first", "+second", "+a");
  }

  @Test
  void aReplacementStopsInThePlaceOfTheOldOne() {
    runtime.register(Probe.class, new Probe("old", log));
    runtime.register(A.class, new A(log));
    runtime.initializeAll();
    runtime.register(Probe.class, new Probe("new", log));
    runtime.close();
    assertThat(log).endsWith("-a", "-new");
  }
}
