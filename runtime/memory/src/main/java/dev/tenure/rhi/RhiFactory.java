package dev.tenure.rhi;

import static java.lang.System.Logger.Level.WARNING;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens the best device that works on this machine. */
public final class RhiFactory {
  private static final String PROPERTY = "tenure.rhi.backend";
  private static final String VARIABLE = "TENURE_RHI_BACKEND";

  /** A service loader can fail in the same place for ever, so the search must give up. */
  private static final int MAX_BROKEN_BACKENDS = 16;

  private RhiFactory() {}

  /**
   * Tries each {@link RhiBackend}, highest priority first, and then gives a {@link NullRhiDevice}.
   * A backend that does not work logs a warning.
   *
   * <p>{@code -Dtenure.rhi.backend}, or else the environment variable {@code TENURE_RHI_BACKEND},
   * names the backend to try first, in any letter case. {@code none} is the null device.
   *
   * @throws IllegalArgumentException if the name is unknown; the message lists the known ones
   */
  public static RhiDevice create() {
    String wanted = System.getProperty(PROPERTY, "");
    return create(wanted.isBlank() ? System.getenv(VARIABLE) : wanted, installed());
  }

  static RhiDevice create(@Nullable String wanted, List<RhiBackend> backends) {
    String name = wanted == null ? "" : wanted.strip();
    if (name.equalsIgnoreCase(NullRhiDevice.NAME)) {
      return new NullRhiDevice();
    }
    for (RhiBackend backend : inOrderOfPreference(name, backends)) {
      try {
        return backend.open();
      } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
        warn("The RHI backend '" + backend.name() + "' is unusable, so falling back", e);
      }
    }
    return new NullRhiDevice();
  }

  private static List<RhiBackend> inOrderOfPreference(String name, List<RhiBackend> backends) {
    List<RhiBackend> sorted = new ArrayList<>(backends);
    sorted.sort(
        Comparator.comparing((RhiBackend backend) -> backend.name().equalsIgnoreCase(name))
            .thenComparingInt(RhiBackend::priority)
            .reversed());
    if (name.isEmpty() || (!sorted.isEmpty() && sorted.getFirst().name().equalsIgnoreCase(name))) {
      return sorted;
    }
    List<String> known =
        Stream.concat(sorted.stream().map(RhiBackend::name), Stream.of(NullRhiDevice.NAME))
            .toList();
    throw new IllegalArgumentException(
        "Unknown RHI backend '%s' in -D%s or %s. Known backends: %s"
            .formatted(name, PROPERTY, VARIABLE, String.join(", ", known)));
  }

  private static List<RhiBackend> installed() {
    List<RhiBackend> backends = new ArrayList<>();
    Iterator<RhiBackend> providers = ServiceLoader.load(RhiBackend.class).iterator();
    int broken = 0;
    while (broken < MAX_BROKEN_BACKENDS) {
      try {
        if (!providers.hasNext()) {
          break;
        }
        backends.add(providers.next());
      } catch (ServiceConfigurationError | LinkageError e) {
        broken++;
        warn("An RHI backend cannot be loaded", e);
      }
    }
    return backends;
  }

  private static void warn(String what, Throwable why) {
    String cause = why.getCause() == null ? "" : " (" + why.getCause() + ")";
    System.getLogger(RhiFactory.class.getName()).log(WARNING, what + ": " + why + cause);
  }
}
