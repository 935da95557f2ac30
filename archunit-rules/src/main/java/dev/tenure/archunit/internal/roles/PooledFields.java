package dev.tenure.archunit.internal.roles;

import com.tngtech.archunit.core.domain.JavaAnnotation;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMethod;
import dev.tenure.archunit.internal.program.Origins;
import dev.tenure.archunit.internal.program.Reach;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Site.Kind;
import dev.tenure.archunit.internal.program.Types;
import dev.tenure.archunit.internal.program.Use;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the reads and writes of pooled fields: ref accessors, and fields of pooled classes. */
public final class PooledFields {
  /** A field of a pooled type, such as {@code Particle} and {@code position.x}. */
  public record Column(String type, String path) implements Comparable<Column> {
    @Override
    public int compareTo(Column other) {
      return Comparator.comparing(Column::type).thenComparing(Column::path).compare(this, other);
    }

    /** The component that the path starts with. */
    public String component() {
      return path.split("\\.", 2)[0];
    }

    @Override
    public String toString() {
      return Types.shortName(type) + "." + path;
    }
  }

  public enum Mode {
    READ,
    WRITE,
    /** The field's object is handed to code that may change it. */
    MAYBE_WRITE
  }

  public record Access(Column column, Mode mode, Site site) {}

  private final Engine engine;
  private final Set<String> generated = new HashSet<>();
  private final Map<String, List<String>> pooledClasses = new HashMap<>();
  private final Map<Routine, List<Access>> cache = new HashMap<>();

  PooledFields(Engine engine) {
    this.engine = engine;
    for (JavaClass type : engine.types.all()) {
      String name = type.getName();
      if (engine.types.isSubtype(name, Tenure.HANDLE_POOL)
          || isCursor(type)
          || type.getMethods().stream()
              .anyMatch(each -> each.isAnnotatedWith(Tenure.COLUMN_ACCESS))) {
        generated.add(name);
      } else if (type.isAnnotatedWith(Tenure.POOLED) && !type.isRecord()) {
        for (String declarer : engine.types.hierarchy(name)) {
          pooledClasses.computeIfAbsent(declarer, unused -> new ArrayList<>()).add(name);
        }
      }
    }
  }

  private boolean isCursor(JavaClass type) {
    return type.isMemberClass()
        && type.getEnclosingClass()
            .filter(pool -> engine.types.isSubtype(pool.getName(), Tenure.HANDLE_POOL))
            .filter(pool -> type.getSimpleName().equals("Cursor"))
            .isPresent();
  }

  public boolean isEmpty() {
    return generated.isEmpty() && pooledClasses.isEmpty();
  }

  /** Pools and refs say what they do; their bodies would make allocation look like a write. */
  boolean isGenerated(Routine routine) {
    return generated.contains(routine.owner());
  }

  /** What the reached code does to objects that it did not just allocate. */
  public List<Access> in(Reach reach) {
    List<Access> found = new ArrayList<>();
    for (Routine routine : reach.routines()) {
      for (Access access : in(routine)) {
        if (!isFresh(access.site(), reach) && !isCopiedUnseen(access, reach)) {
          found.add(access);
        }
      }
    }
    return found;
  }

  public List<Access> in(Routine routine) {
    return cache.computeIfAbsent(routine, this::scan);
  }

  private List<Access> scan(Routine routine) {
    List<Access> found = new ArrayList<>();
    for (Site site : routine.sites()) {
      if (site.invokes() && generated.contains(site.owner())) {
        scanAccessor(site, found);
      } else if ((site.kind() == Kind.READ || site.kind() == Kind.WRITE)
          && !site.isStatic()
          && pooledClasses.containsKey(site.owner())) {
        scanField(site, found);
      }
    }
    return found;
  }

  private void scanAccessor(Site call, List<Access> found) {
    // A cursor inherits the accessors of its ref.
    JavaMethod method = null;
    for (String type : engine.types.hierarchy(call.owner())) {
      if (method == null) {
        method = engine.types.declared(type, call.name(), call.descriptor());
      }
    }
    JavaAnnotation<?> says =
        method == null ? null : method.tryGetAnnotationOfType(Tenure.COLUMN_ACCESS).orElse(null);
    if (says != null && says.get("type").orElse(null) instanceof JavaClass type) {
      for (Mode mode : List.of(Mode.READ, Mode.WRITE)) {
        if (says.get(mode == Mode.READ ? "reads" : "writes").orElse(null)
            instanceof Object[] paths) {
          Arrays.stream(paths)
              .map(path -> new Access(new Column(type.getName(), path.toString()), mode, call))
              .forEach(found::add);
        }
      }
    }
  }

  private void scanField(Site site, List<Access> found) {
    List<String> pooled = pooledClasses.getOrDefault(site.owner(), List.of());
    for (String type : pooled.stream().sorted().toList()) {
      Column column = new Column(type, site.name());
      // Through a base class that others share, it need not be this type's field.
      boolean certain =
          engine.program.concreteSubtypes(site.owner()).size() <= 1 || type.equals(site.owner());
      Mode write = certain ? Mode.WRITE : Mode.MAYBE_WRITE;
      if (site.kind() == Kind.WRITE) {
        found.add(new Access(column, write, site));
        continue;
      }
      List<Use> uses = site.uses();
      long stores = uses.stream().filter(PooledFields::storesInto).count();
      if (stores > 0) {
        found.add(new Access(column, write, site));
      }
      if (certain && (stores == 0 || stores < uses.size())) {
        found.add(new Access(column, Mode.READ, site));
      }
      if (isMutable(site) && uses.stream().anyMatch(use -> use.site().invokes())) {
        found.add(new Access(column, Mode.MAYBE_WRITE, site));
      }
    }
  }

  /** As in {@code bullet.position.x = 0}. */
  private static boolean storesInto(Use use) {
    return use.site().kind() == Kind.ARRAY_STORE
        ? use.position() == 0
        : use.site().kind() == Kind.WRITE && use.isReceiver();
  }

  private boolean isMutable(Site read) {
    JavaClass type = engine.types.find(read.valueType());
    return read.descriptor().length() > 1
        && (type == null
            || !(type.isEnum() || type.isRecord() || type.getName().equals("java.lang.String")));
  }

  /** Filling in a new object is part of allocating it. */
  private boolean isFresh(Site access, Reach reach) {
    List<Site> receivers = access.isStatic() ? List.of() : access.operand(0);
    return isFresh(receivers, reach, 0);
  }

  private boolean isFresh(List<Site> values, Reach reach, int depth) {
    List<Site> ends =
        Origins.of(
                engine.program,
                values,
                null,
                site ->
                    site.kind() == Kind.READ
                        || generated.contains(site.owner())
                        || !reach.contains(site.routine()))
            .ends()
            .stream()
            // Other callers of a shared helper are not this system's doing.
            .filter(end -> reach.contains(end.routine()))
            .toList();
    return !ends.isEmpty() && ends.stream().allMatch(end -> isAllocation(end, reach, depth));
  }

  private boolean isAllocation(Site end, Reach reach, int depth) {
    if (end.kind() != Kind.CALL || !generated.contains(end.owner())) {
      return end.kind() == Kind.NEW;
    }
    return end.name().startsWith("allocate")
        || (depth == 0 && end.operandCount() == 2 && isFresh(end.operand(1), reach, 1));
  }

  /** {@code toRecord()} copies every column, but only the components that are asked for count. */
  private boolean isCopiedUnseen(Access access, Reach reach) {
    Column column = access.column();
    return access.mode() == Mode.READ
        && access.site().kind() == Kind.CALL
        && access.site().valueType().equals(column.type())
        && engine.program.sitesOn(column.type()).stream()
            .noneMatch(
                site -> site.name().equals(column.component()) && reach.contains(site.routine()));
  }
}
