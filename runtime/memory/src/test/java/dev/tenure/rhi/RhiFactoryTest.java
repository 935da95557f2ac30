package dev.tenure.rhi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RhiFactoryTest {
  private record Backend(String name, int priority, Supplier<RhiDevice> device)
      implements RhiBackend {
    @Override
    public RhiDevice open() {
      return device.get();
    }
  }

  private final Logger logger = Logger.getLogger(RhiFactory.class.getName());
  private final List<String> warnings = new ArrayList<>();
  private final List<String> tried = new ArrayList<>();

  @BeforeEach
  void captureWarnings() {
    logger.setFilter(entry -> !warnings.add(entry.getMessage()));
  }

  @AfterEach
  void restore() {
    logger.setFilter(null);
    System.clearProperty("tenure.rhi.backend");
  }

  @Test
  void withNoBackendTheNullDeviceComesSilently() {
    try (RhiDevice device = RhiFactory.create()) {
      assertThat(device.backendName()).isEqualTo("none");
      assertThat(device.canDraw()).isFalse();
    }
    assertThat(warnings).isEmpty();
  }

  @Test
  void theBestBackendThatWorksIsTaken() {
    assertThat(pick(null, working("low", 1), broken("best", 3), working("good", 2)))
        .isEqualTo("slow");
    assertThat(tried).containsExactly("best", "good");
    assertThat(warnings).singleElement().asString().contains("'best'", "no driver");
  }

  @Test
  void aNamedBackendGoesFirstInAnyLetterCase() {
    assertThat(pick(" LOW ", working("low", 1), working("best", 3))).isEqualTo("slow");
    assertThat(tried).containsExactly("low");
  }

  @Test
  void anUnusableNamedBackendWarnsAndFallsBack() {
    assertThat(pick("only", broken("only", 1))).isEqualTo("none");
    assertThat(warnings).hasSize(1);
  }

  @Test
  void noneTriesNothing() {
    assertThat(pick("None", working("best", 3))).isEqualTo("none");
    assertThat(tried).isEmpty();
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> pick("glide", working("best", 3)))
        .withMessageContainingAll("'glide'", "best, none");
    System.setProperty("tenure.rhi.backend", "metal");
    assertThatIllegalArgumentException()
        .isThrownBy(RhiFactory::create)
        .withMessageContaining("'metal'");
  }

  private static String pick(String name, RhiBackend... backends) {
    try (RhiDevice device = RhiFactory.create(name, List.of(backends))) {
      return device.backendName();
    }
  }

  private RhiBackend working(String name, int priority) {
    return new Backend(
        name,
        priority,
        () -> {
          tried.add(name);
          return new SlowDevice(-1);
        });
  }

  private RhiBackend broken(String name, int priority) {
    return new Backend(
        name,
        priority,
        () -> {
          tried.add(name);
          throw new UnsatisfiedLinkError("no driver");
        });
  }
}
