package dev.tenure.checks.javac;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.models.BadFileException;
import dev.tenure.checks.models.Member;
import dev.tenure.checks.models.MemberEntry;
import dev.tenure.checks.models.TypeEntry;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Finds the names in a user's model that match nothing: types, members, and fields in paths. */
final class ModelMatches {
  private final Catalog catalog;
  private final Notices notices;

  ModelMatches(Catalog catalog, Notices notices) {
    this.catalog = catalog;
    this.notices = notices;
  }

  /**
   * Throws for a member that matches nothing although all its types are there, and tells of the
   * rest.
   *
   * @param named whether an option names the model, so that its types are expected here
   */
  void check(TypeEntry entry, boolean named) {
    List<TypeInfo> types = new ArrayList<>();
    for (String name : entry.names()) {
      TypeInfo type = name.endsWith("*") ? null : catalog.typeNamed(name);
      if (type != null) {
        types.add(type);
      } else if (!name.endsWith("*")) {
        tellOfAbsent(name, entry, named);
      }
    }
    if (types.size() == entry.names().size()) {
      List<MemberEntry> members = new ArrayList<>(entry.members());
      members.addAll(entry.ownership());
      for (MemberEntry member : members) {
        // The constructor that such an entry means may be a subtype's.
        if (!member.names().contains(Member.ANY_CONSTRUCTOR)) {
          checkMember(member, types);
        }
      }
    }
  }

  /** One model may serve several modules, so only a likely slip is a warning. */
  private void tellOfAbsent(String name, TypeEntry entry, boolean named) {
    String fault = entry.file() + ":" + entry.line() + ": this compile has no class '" + name + "'";
    int dot = name.lastIndexOf('.');
    String holder = name.substring(0, Math.max(dot, 0));
    List<String> neighbours = classesIn(holder);
    String simple = name.substring(dot + 1);
    String nearest = neighbours.isEmpty() ? null : Spelling.nearest(simple, neighbours);
    if (nearest != null && Spelling.isSlipFor(simple, nearest)) {
      notices.warn(fault + "; did you mean '" + name.substring(0, dot + 1) + nearest + "'?");
    } else if (dot < 0 || Character.isUpperCase(name.charAt(0))) {
      notices.warn(fault + "; write it with its package, as in 'com.acme." + name + "'");
    } else if (named) {
      notices.note(fault + ", so that entry does nothing here");
    }
  }

  /** The simple names of the classes in a package or in a class. */
  private List<String> classesIn(String holder) {
    List<Element> members = new ArrayList<>();
    TypeInfo outer = holder.isEmpty() ? null : catalog.typeNamed(holder);
    TypeElement element = outer == null ? null : outer.element();
    if (element != null) {
      members.addAll(Symbols.membersOf(element));
    } else {
      for (PackageElement each : catalog.elements().getAllPackageElements(holder)) {
        members.addAll(each.getEnclosedElements());
      }
    }
    List<String> names = new ArrayList<>();
    for (Element member : members) {
      if (member instanceof TypeElement) {
        names.add(member.getSimpleName().toString());
      }
    }
    return names;
  }

  private void checkMember(MemberEntry entry, List<TypeInfo> types) {
    Map<String, Set<String>> declared = new TreeMap<>();
    String badPath = null;
    for (TypeInfo type : types) {
      for (MemberInfo member : membersOf(type)) {
        if (entry.matches(member)) {
          badPath = faultInPaths(entry, type, member);
          if (badPath == null) {
            return;
          }
        }
        declared.computeIfAbsent(member.name(), n -> new LinkedHashSet<>()).add(spell(member));
      }
    }
    if (badPath != null) {
      notices.warn(entry.file() + ":" + entry.line() + ": " + badPath);
      return;
    }
    String nearest = Spelling.nearest(entry.names().get(0), new ArrayList<>(declared.keySet()));
    throw new BadFileException(
        entry.file(),
        entry.line(),
        "no "
            + (entry.isField() ? "field" : "method")
            + " of "
            + types.get(0)
            + " matches this entry for '"
            + String.join("|", entry.names())
            + "'; the nearest is '"
            + String.join("' or '", declared.getOrDefault(nearest, Set.of()))
            + "'");
  }

  /** The fields, methods and constructors that a type declares or inherits. */
  private List<MemberInfo> membersOf(TypeInfo type) {
    List<MemberInfo> members = new ArrayList<>();
    for (TypeInfo declaring : type.lineage()) {
      TypeElement element = declaring.element();
      for (Element member : element == null ? List.<Element>of() : Symbols.membersOf(element)) {
        boolean inherited = member.getKind() != ElementKind.CONSTRUCTOR || declaring.equals(type);
        if (inherited && (member.getKind().isField() || member instanceof ExecutableElement)) {
          members.add(new MemberInfo(catalog, member, type));
        }
      }
    }
    return members;
  }

  private @Nullable String faultInPaths(MemberEntry entry, TypeInfo owner, MemberInfo member) {
    for (Effect effect : entry.contract().effects()) {
      List<Term> paths = new ArrayList<>(effect.operands());
      for (Condition condition : effect.when()) {
        paths.add(condition.subject());
      }
      for (Term path : paths) {
        for (Term part = path; part.depth() > 0; part = part.parent()) {
          TypeInfo holder = typeOf(part.parent(), owner, member);
          if (holder != null && isField(part.lastStep()) && holder.field(part.lastStep()) == null) {
            return noSuchField(holder, part);
          }
        }
      }
    }
    return null;
  }

  /** The declared type at the end of a path, or null if it does not tell which fields there are. */
  private @Nullable TypeInfo typeOf(Term path, TypeInfo owner, MemberInfo member) {
    TypeFacts type;
    if (path.depth() > 0) {
      TypeInfo holder = typeOf(path.parent(), owner, member);
      FieldFacts field = holder == null ? null : holder.field(path.lastStep());
      type = field == null ? null : field.type();
    } else {
      int position = path.root() == Term.Root.LAST ? member.parameterCount() - 1 : path.number();
      type =
          switch (path.root()) {
            case THIS -> owner;
            case STATIC -> catalog.typeNamed(path.name());
            case RESULT ->
                member.name().equals(Member.CONSTRUCTOR)
                    ? owner
                    : catalog.typeNamed(member.result().typeName());
            case ARGUMENT, LAST ->
                position >= 0 && position < member.parameterCount()
                    ? catalog.typeNamed(member.parameter(position).typeName())
                    : null;
            default -> null;
          };
    }
    // The JDK's private fields are not in its stubs, and Object stands for any type.
    return type instanceof TypeInfo known
            && known.element() != null
            && !known.name().startsWith("java.")
        ? known
        : null;
  }

  private static boolean isField(String step) {
    return !Term.isElement(step) && !step.startsWith("#");
  }

  private String noSuchField(TypeInfo holder, Term path) {
    Set<String> fields = new TreeSet<>();
    for (MemberInfo member : membersOf(holder)) {
      if (member.isField()) {
        fields.add(member.name());
      }
    }
    String step = path.lastStep();
    return "'"
        + path
        + "' names no field of "
        + holder
        + (fields.isEmpty()
            ? ""
            : "; the nearest is '" + Spelling.nearest(step, List.copyOf(fields)) + "'")
        + ". For a slot that only the checks know of, write '#"
        + step
        + "'";
  }

  private static String spell(MemberInfo member) {
    List<String> parameters = new ArrayList<>();
    for (int i = 0; i < member.parameterCount(); i++) {
      parameters.add(member.parameter(i).typeName());
    }
    return (member.isStatic() ? "static " : "")
        + (member.isField()
            ? "field " + member.name()
            : "method " + member.name() + "(" + String.join(", ", parameters) + ")");
  }
}
