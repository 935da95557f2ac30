package dev.tenure.archunit.internal.roles;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import dev.tenure.archunit.internal.program.ClassCode;
import dev.tenure.archunit.internal.program.Routine;
import dev.tenure.archunit.internal.program.Site;
import dev.tenure.archunit.internal.program.Site.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds where code touches a set of types. */
public final class Mentions {
  public record Mention(String what, String location) {}

  private final Engine engine;
  private final Predicate<String> wanted;
  private final Map<String, List<String>> wantedAncestors = new HashMap<>();

  public Mentions(Engine engine, Predicate<String> wanted) {
    this.engine = engine;
    this.wanted = wanted;
  }

  /** Whether a site calls, refers to, constructs or reads something of those types. */
  public boolean isUsedAt(Site site) {
    // The constructor call that follows stands for a "new".
    if (site.descriptor().isEmpty()) {
      return false;
    }
    List<String> ancestors =
        wantedAncestors.computeIfAbsent(
            site.owner(), type -> engine.types.hierarchy(type).stream().filter(wanted).toList());
    return !ancestors.isEmpty() && ancestors.stream().anyMatch(type -> provides(type, site));
  }

  /** How often the program uses those types, where it may and where it may not. */
  public long countUses() {
    return engine.program.sitesOn(wanted).stream().filter(this::isUsedAt).count();
  }

  /** Through a subtype, only the wanted type's own members count. */
  private boolean provides(String type, Site site) {
    if (type.equals(site.owner())) {
      return true;
    }
    if (site.name().equals("<init>")) {
      return false;
    }
    if (!site.invokes()) {
      return engine.program.fieldOwner(site).equals(type);
    }
    return engine.types.isResolved(type)
        ? engine.types.declared(type, site.name(), site.descriptor()) != null
        : engine.program.targets(site).isEmpty()
            && engine.types.hierarchy(site.owner()).stream()
                .allMatch(
                    each -> engine.types.declared(each, site.name(), site.descriptor()) == null);
  }

  /** Every use in a class, and every place where it declares something with one of the types. */
  public List<Mention> in(ClassCode code) {
    List<Mention> found = new ArrayList<>();
    JavaClass type = code.type();
    Stream.concat(type.getRawSuperclass().stream(), type.getRawInterfaces().stream())
        .map(JavaClass::getName)
        .filter(wanted)
        .sorted()
        .forEach(name -> found.add(new Mention(code.name() + " extends " + name, code.location())));
    type.getFields().stream()
        .filter(field -> !field.getModifiers().contains(JavaModifier.SYNTHETIC))
        .sorted(Comparator.comparing(JavaField::getName))
        .forEach(field -> inField(field, found));
    for (Routine routine : code.routines()) {
      inSignature(routine, found);
      for (Site site : routine.sites()) {
        if (isUsedAt(site)) {
          found.add(new Mention(routine + " " + describe(site), site.location()));
        } else if ((site.kind() == Kind.CLASS_LITERAL || site.kind() == Kind.TYPE_TEST)
            && wanted.test(site.owner())
            && !hasMentionAt(found, site)) {
          found.add(new Mention(routine + " names " + site.owner(), site.location()));
        }
      }
    }
    return found;
  }

  public static String describe(Site site) {
    String verb =
        site.name().equals("<init>") ? "constructs " : site.invokes() ? "calls " : "uses ";
    return verb + site.target();
  }

  private static boolean hasMentionAt(List<Mention> found, Site site) {
    return !found.isEmpty() && found.get(found.size() - 1).location().equals(site.location());
  }

  private void inField(JavaField field, List<Mention> found) {
    field.getAllInvolvedRawTypes().stream()
        .map(JavaClass::getName)
        .filter(wanted)
        .sorted()
        .map(name -> "Field " + field.getFullName() + " has the type " + name)
        .forEach(what -> found.add(new Mention(what, field.getSourceCodeLocation().toString())));
  }

  private void inSignature(Routine routine, List<Mention> found) {
    if (routine.isSynthetic() || !routine.descriptor().contains(";")) {
      return;
    }
    List<String> types = new ArrayList<>(routine.parameterTypes());
    types.add(routine.returnType());
    for (String type : types.subList(routine.isStatic() ? 0 : 1, types.size())) {
      String element = type.replace("[]", "");
      if (wanted.test(element)) {
        found.add(
            new Mention(routine + " has " + element + " in its signature", routine.location()));
      }
    }
  }
}
