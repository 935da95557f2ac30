package dev.tenure.archunit;

import dev.tenure.archunit.Mentions.Mention;
import dev.tenure.archunit.internal.ClassCode;

/** Platform APIs stay in the platform layer. */
final class PlatformIsolation {
  private PlatformIsolation() {}

  static void check(Engine engine, Violations violations) {
    engine.require(Role.PLATFORM, Role.PLATFORM_API);
    Mentions api = new Mentions(engine, type -> engine.roles.isWithin(Role.PLATFORM_API, type));
    for (ClassCode code : engine.program.classes()) {
      if (!engine.roles.isWithin(Role.PLATFORM, code.name())
          && !engine.roles.isWithin(Role.PLATFORM_API, code.name())) {
        for (Mention mention : api.in(code)) {
          violations.add(
              mention.what() + ", a platform API, outside the platform layer",
              mention.location(),
              "That fails on another operating system or JVM",
              "Move the code into the platform layer, behind an interface");
        }
      }
    }
  }
}
