package dev.tenure.archunit.internal.roles;

import dev.tenure.archunit.internal.program.Callbacks;
import dev.tenure.archunit.internal.program.Flow;
import dev.tenure.archunit.internal.program.Origins;
import dev.tenure.archunit.internal.program.Program;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Site.Kind;
import dev.tenure.archunit.internal.program.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises where subsystems and systems are handed to their owner, and looked up again. */
public final class Registrations {
  private static final Pattern TAKES_NOTHING =
      Pattern.compile(
          "(remove|detach|unregister|has|contains|is|get|find|equals|setEnabled)([A-Z].*)?");

  private final Program program;
  private final Callbacks callbacks;
  private final Roles roles;
  private final UpdateMethods updates;
  private final Map<Site, Flow> journeys = new HashMap<>();
  private @Nullable List<Site> lookups;
  private @Nullable List<String> likelyManagers;

  Registrations(Program program, Callbacks callbacks, Roles roles, UpdateMethods updates) {
    this.callbacks = callbacks;
    this.program = program;
    this.roles = roles;
    this.updates = updates;
  }

  /** Whether a class is one of those that hold the subsystems. */
  public boolean isOwner(String type) {
    return roles.isWithin(RoleKey.RUNTIME, type) || roles.isWithin(RoleKey.CONTEXT, type);
  }

  /** Whether a class is a manager or a likely one, or is nested in either. */
  public boolean isManager(String type) {
    return roles.isWithin(RoleKey.MANAGER, type)
        || likelyManagers().stream()
            .anyMatch(manager -> type.equals(manager) || type.startsWith(manager + "$"));
  }

  /** The classes that are taken for managers, since none was named. */
  public List<String> likelyManagers() {
    if (likelyManagers == null) {
      likelyManagers = LikelyManagers.of(program, roles, updates);
    }
    return likelyManagers;
  }

  /** The calls by which an engine's own manager runs its systems. */
  public List<Site> ownManagersUpdates() {
    return program.sitesOn(type -> roles.is(RoleKey.SYSTEM, type)).stream()
        .filter(site -> updates.isUpdate(site.owner(), site.name(), site.descriptor()))
        .filter(site -> isManager(site.routine().owner()))
        .toList();
  }

  boolean registersSubsystems(Site site) {
    if (site.owner().equals(Tenure.RUNTIME)) {
      return site.name().equals("register");
    }
    return !Tenure.owns(site.owner()) && takes(site) && isOwner(site.owner());
  }

  public boolean registersSubsystem(Use use) {
    return !use.isReceiver() && registersSubsystems(use.site());
  }

  public boolean registersSystem(Use use) {
    Site site = use.site();
    if (use.isReceiver() || Tenure.owns(site.owner())) {
      return !use.isReceiver() && site.owner().equals(Tenure.MANAGER) && site.name().equals("add");
    }
    return takes(site) && isManager(site.owner());
  }

  private static boolean takes(Site site) {
    return site.kind() == Kind.WRITE
        || (site.invokes() && !TAKES_NOTHING.matcher(site.name()).matches());
  }

  /** Whether a site asks the context or the runtime for something. */
  public boolean isLookup(Site site) {
    return (site.kind() == Kind.CALL || site.kind() == Kind.READ) && isOwner(site.owner());
  }

  /** The types that a call names by a class literal, as {@code register} and lookups do. */
  List<String> keys(Site call) {
    int position = call.kind() == Kind.CALL ? call.parameterTypes().indexOf("java.lang.Class") : -1;
    return position < 0
        ? List.of()
        : Origins.of(program, call.operand(position), null, site -> false).ends().stream()
            .filter(end -> end.kind() == Kind.CLASS_LITERAL)
            .map(Site::owner)
            .toList();
  }

  /** Where the object made at a site goes, its way back out of the context included. */
  public Flow journey(Site construction, String type) {
    return journeys.computeIfAbsent(
        construction,
        unused -> {
          List<Site> starts = new ArrayList<>(List.of(construction));
          // A callback may hand on "this", and no call in the program leads there.
          if (construction.constructs()) {
            callbacks.of(type).forEach(routine -> starts.add(routine.parameters().get(0)));
          }
          Flow flow = new Flow(program, type, starts, Tenure::owns);
          boolean registered = flow.uses().stream().anyMatch(this::registersSubsystem);
          return registered && starts.addAll(lookupsOf(type))
              ? new Flow(program, type, starts, Tenure::owns)
              : flow;
        });
  }

  private List<Site> lookupsOf(String type) {
    if (lookups == null) {
      lookups =
          program.sitesOn(this::isOwner).stream()
              .filter(site -> site.kind() == Kind.CALL && !site.valueType().equals("void"))
              .filter(site -> site.parameterTypes().contains("java.lang.Class"))
              .toList();
    }
    return lookups.stream()
        .filter(
            call ->
                keys(call).isEmpty()
                    || keys(call).stream().anyMatch(key -> program.types().isSubtype(type, key)))
        .toList();
  }
}
