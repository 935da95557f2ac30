package dev.tenure.archunit;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.tenure.archunit.internal.ClassCode;
import dev.tenure.archunit.internal.Types;

/** Says which classes make up the RHI, its devices and their factories. */
final class Rhi {
  private final Engine engine;

  Rhi(Engine engine) {
    this.engine = engine;
    engine.require(Role.RHI, Role.GPU_API, Role.DEVICE, Role.DEVICE_FACTORY);
  }

  /** Unless the RHI is named, it is the devices and whatever implements Tenure's RHI. */
  boolean contains(String type) {
    if (engine.roles.isSet(Role.RHI)) {
      return engine.roles.isWithin(Role.RHI, type);
    }
    return isBackend(type);
  }

  boolean isBackend(String name) {
    for (JavaClass type = engine.types.find(name);
        type != null;
        type = type.getEnclosingClass().orElse(null)) {
      if (engine.roles.is(Role.DEVICE, type.getName())
          || engine.types.hierarchy(type.getName()).stream()
              .anyMatch(each -> each.startsWith("dev.tenure.rhi."))) {
        return true;
      }
    }
    return false;
  }

  boolean isGpuApi(String type) {
    return engine.roles.isWithin(Role.GPU_API, type);
  }

  boolean isConcreteDevice(String name) {
    JavaClass type = engine.types.find(name);
    if (type == null || !engine.roles.is(Role.DEVICE, name)) {
      return false;
    }
    return engine.types.isResolved(name)
        ? !type.isInterface() && !type.getModifiers().contains(JavaModifier.ABSTRACT)
        : name.equals(Tenure.NULL_DEVICE);
  }

  /**
   * Unless one is named, a factory returns the device interface, and is in the RHI or so called.
   */
  boolean isFactory(ClassCode code) {
    if (engine.roles.isWithin(Role.DEVICE_FACTORY, code.name())) {
      return true;
    }
    boolean placed =
        Types.shortName(code.name()).contains("Factory")
            || engine.roles.isWithin(Role.RHI, code.name());
    return !engine.roles.isSet(Role.DEVICE_FACTORY)
        && placed
        && !engine.types.isSubtype(code.name(), Tenure.BACKEND)
        && code.routines().stream()
            .filter(routine -> !routine.isAbstract())
            .map(routine -> routine.returnType())
            .anyMatch(type -> engine.roles.is(Role.DEVICE, type) && !isConcreteDevice(type));
  }
}
