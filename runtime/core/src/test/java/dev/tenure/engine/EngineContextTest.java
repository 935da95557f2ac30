package dev.tenure.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class EngineContextTest {
  @Test
  void getFindsTheOnlyOpenRuntimeOrSaysWhyNot() {
    assertThatThrownBy(EngineContext::get).hasMessageContaining("No EngineRuntime is open");
    try (EngineRuntime first = new EngineRuntime()) {
      assertThat(EngineContext.get()).isSameAs(first.context());
      try (EngineRuntime second = new EngineRuntime()) {
        assertThatThrownBy(EngineContext::get).hasMessageContaining("Several");
        EngineContext.setInjected(second.context());
        assertThat(EngineContext.get()).isSameAs(second.context());
      }
      assertThat(EngineContext.get()).isSameAs(first.context());
    }
  }

  @Test
  void aMissingSubsystemIsNamedWithThoseThatExist() {
    try (EngineRuntime runtime = new EngineRuntime()) {
      runtime.register(CharSequence.class, "settings");
      EngineContext context = runtime.context();
      assertThat(context.subsystem(CharSequence.class)).isEqualTo("settings");
      assertThat(context.findSubsystem(String.class)).isNull();
      assertThatThrownBy(() -> context.subsystem(String.class))
          .hasMessageContainingAll("java.lang.String", "registered: [java.lang.CharSequence]");
    }
  }

  @Test
  void aClosedRuntimeHandsOutNothing() {
    EngineRuntime runtime = new EngineRuntime();
    runtime.register(String.class, "settings");
    runtime.close();
    assertThatThrownBy(() -> runtime.context().subsystem(String.class))
        .hasMessageContaining("the runtime is closed");
  }
}
