package dev.tenure.archunit.internal.rules;

import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.roles.Engine;
import dev.tenure.archunit.internal.roles.Mentions;
import dev.tenure.archunit.internal.roles.Mentions.Mention;
import dev.tenure.archunit.internal.roles.Rhi;

/** GPU work goes through the RHI. */
public final class RhiOnlyGpuCalls {
  private RhiOnlyGpuCalls() {}

  public static void check(Engine engine, Violations violations) {
    Rhi rhi = Rhi.required(engine);
    Mentions gpu = new Mentions(engine, rhi::isGpuApi);
    Mentions devices = new Mentions(engine, rhi::isConcreteDevice);
    violations.examined(gpu.countUses(), "GPU call");
    violations.examined(devices.countUses(), "concrete device use");
    for (ClassCode code : engine.program.classes()) {
      if (rhi.contains(code.name()) || rhi.isGpuApi(code.name())) {
        continue;
      }
      for (Mention mention : gpu.in(code)) {
        violations.add(
            mention.what() + ", a GPU API, outside the RHI",
            mention.location(),
            "That crashes a machine with no GPU, such as a dedicated server",
            "Go through the device, or move the code into the RHI");
      }
      if (!rhi.isBackend(code.name()) && !rhi.isWithinFactory(code)) {
        for (Mention mention : devices.in(code)) {
          violations.add(
              mention.what() + ", a concrete device,",
              mention.location(),
              "That bypasses the choice of backend and the headless fallback",
              "Get the device from the factory, and use its interface");
        }
      }
    }
  }
}
