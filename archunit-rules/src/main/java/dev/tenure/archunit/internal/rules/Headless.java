package dev.tenure.archunit.internal.rules;

import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Reach;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.Liveness;
import dev.tenure.archunit.internal.roles.Mentions;
import dev.tenure.archunit.internal.roles.Rhi;
import dev.tenure.archunit.internal.roles.RoleKey;
import java.util.List;
import java.util.function.Predicate;

/** A server reaches no GPU or window API outside the RHI. */
public final class Headless {
  private Headless() {}

  public static void check(Engine engine, String entry, Violations violations) {
    engine.require(RoleKey.CLIENT_API, RoleKey.CALLBACK);
    ClassCode server = engine.program.find(entry);
    if (server == null) {
      throw new AssertionError(
          "'"
              + entry
              + "', given as the server's entry point, matches nothing among the imported"
              + " classes. Import it, and keep it out of the tests.");
    }
    Rhi rhi = Rhi.required(engine);
    // What a client class nests, such as Texture.TextureFilter, is plain data.
    Predicate<String> needsDisplay =
        type -> rhi.isGpuApi(type) || engine.roles.is(RoleKey.CLIENT_API, type);
    Mentions api = new Mentions(engine, needsDisplay);
    // A device's code runs only if the factory chose it, and so does all that it alone calls.
    Predicate<Routine> barrier =
        routine -> needsDisplay.test(routine.owner()) || rhi.isBackend(routine.owner());
    Reach reach = new Liveness(engine, barrier).from(List.of(server));
    for (Routine routine : reach.routines()) {
      if (rhi.contains(routine.owner())) {
        continue;
      }
      for (Site site : routine.sites()) {
        if (api.isUsedAt(site)) {
          violations.add(
              "%s %s, which needs a GPU or a window, by %s,"
                  .formatted(routine, Mentions.describe(site), reach.chain(routine)),
              site.location(),
              "The server crashes there",
              "Keep the call out of the server's reach, or go through the RHI");
        }
      }
    }
  }
}
