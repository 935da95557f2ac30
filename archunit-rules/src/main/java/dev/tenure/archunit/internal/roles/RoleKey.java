package dev.tenure.archunit.internal.roles;

/** A role, for the packages below the API. The public {@code Role} of the same name explains it. */
public enum RoleKey {
  ENTRY_POINT,
  RUNTIME,
  CONTEXT,
  SUBSYSTEM,
  SYSTEM,
  MANAGER,
  PHASE,
  MODULE,
  CALLBACK,
  RHI,
  DEVICE,
  DEVICE_FACTORY,
  GPU_API,
  CLIENT_API,
  PLATFORM,
  PLATFORM_API
}
