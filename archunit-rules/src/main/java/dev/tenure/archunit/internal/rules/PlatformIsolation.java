package dev.tenure.archunit.internal.rules;

import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.Mentions;
import dev.tenure.archunit.internal.roles.Mentions.Mention;
import dev.tenure.archunit.internal.roles.RoleKey;

/** Platform APIs stay in the platform layer. */
public final class PlatformIsolation {
  private PlatformIsolation() {}

  public static void check(Engine engine, Violations violations) {
    engine.require(RoleKey.PLATFORM, RoleKey.PLATFORM_API);
    Mentions api = new Mentions(engine, type -> engine.roles.isWithin(RoleKey.PLATFORM_API, type));
    violations.examined(api.countUses(), "platform call");
    for (ClassCode code : engine.program.classes()) {
      if (!engine.roles.isWithin(RoleKey.PLATFORM, code.name())
          && !engine.roles.isWithin(RoleKey.PLATFORM_API, code.name())) {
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
