package dev.tenure.archunit.internal.roles;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Types;

/** Says which classes make up the RHI, its devices and their factories. */
public final class Rhi {
  private final Engine engine;

  Rhi(Engine engine) {
    this.engine = engine;
  }

  /** For a rule, which must not run on a misspelt name. */
  public static Rhi required(Engine engine) {
    engine.require(RoleKey.RHI, RoleKey.GPU_API, RoleKey.DEVICE, RoleKey.DEVICE_FACTORY);
    return new Rhi(engine);
  }

  /** Unless the RHI is named, it is the devices and whatever implements Tenure's RHI. */
  public boolean contains(String type) {
    if (engine.roles.isSet(RoleKey.RHI)) {
      return engine.roles.isWithin(RoleKey.RHI, type);
    }
    return isBackend(type);
  }

  public boolean isBackend(String name) {
    for (JavaClass type = engine.types.find(name);
        type != null;
        type = type.getEnclosingClass().orElse(null)) {
      if (engine.roles.is(RoleKey.DEVICE, type.getName())
          || engine.types.hierarchy(type.getName()).stream()
              .anyMatch(each -> each.startsWith("dev.tenure.rhi."))) {
        return true;
      }
    }
    return false;
  }

  public boolean isGpuApi(String type) {
    return engine.roles.isWithin(RoleKey.GPU_API, type);
  }

  public boolean isConcreteDevice(String name) {
    JavaClass type = engine.types.find(name);
    if (type == null || !engine.roles.is(RoleKey.DEVICE, name)) {
      return false;
    }
    return engine.types.isResolved(name)
        ? !type.isInterface() && !type.getModifiers().contains(JavaModifier.ABSTRACT)
        : name.equals(Tenure.NULL_DEVICE);
  }

  /** Unless one is named, a factory makes devices, and is in the RHI or is called a factory. */
  public boolean isFactory(ClassCode code) {
    if (engine.roles.isWithin(RoleKey.DEVICE_FACTORY, code.name())) {
      return true;
    }
    String name = code.name();
    boolean calledOne = Types.shortName(name).contains("Factory");
    boolean placed =
        engine.roles.isWithin(RoleKey.RHI, name) || engine.roles.is(RoleKey.DEVICE, name);
    return !engine.roles.isSet(RoleKey.DEVICE_FACTORY)
        && (calledOne || placed)
        && !engine.types.isSubtype(name, Tenure.BACKEND)
        && code.routines().stream()
            .filter(routine -> !routine.isAbstract() && isDeviceInterface(routine.returnType()))
            .anyMatch(routine -> calledOne || makesOne(routine));
  }

  public boolean isWithinFactory(ClassCode code) {
    return isFactory(code)
        || code.type()
            .getEnclosingClass()
            .map(outer -> engine.program.find(outer.getName()))
            .filter(this::isWithinFactory)
            .isPresent();
  }

  private boolean isDeviceInterface(String type) {
    return engine.roles.is(RoleKey.DEVICE, type) && !isConcreteDevice(type);
  }

  /** A getter returns a device too, but only one that was made elsewhere. */
  private boolean makesOne(Routine routine) {
    return routine.sites().stream()
        .anyMatch(
            site ->
                (site.constructs() && isConcreteDevice(site.owner()))
                    || site.owner().equals("java.util.ServiceLoader"));
  }
}
