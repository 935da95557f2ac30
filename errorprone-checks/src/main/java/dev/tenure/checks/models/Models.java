package dev.tenure.checks.models;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Trait;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entries of several model files, by type. Earlier files win over later ones. */
public final class Models {
  private static final List<String> BUILT_IN =
      List.of("tenure", "jdk", "lwjgl", "libgdx", "jme", "joml", "assertions");

  private final Map<String, List<TypeEntry>> byName = new HashMap<>();

  private final List<String> wideLenders = new ArrayList<>();
  private final List<TypeEntry> entries;

  public Models(List<TypeEntry> entries) {
    this.entries = List.copyOf(entries);
    for (TypeEntry entry : entries) {
      if ((entry.traits() & (Trait.LENDER.bit() | Trait.RECURRING.bit())) != 0
          && (entry.traits() & Trait.NARROW.bit()) == 0) {
        wideLenders.addAll(entry.names());
      }
      for (String name : entry.names()) {
        List<TypeEntry> named = new ArrayList<>(byName.getOrDefault(name, List.of()));
        named.add(entry);
        byName.put(name, named);
      }
    }
  }

  /** The names of the lenders that may lend an object of any type. */
  public List<String> wideLenders() {
    return wideLenders;
  }

  /** The ownership sections of these models, and then those of some more. */
  public Models ownership(List<TypeEntry> more) {
    List<TypeEntry> all = new ArrayList<>(entries);
    all.addAll(more);
    return new Models(ownershipIn(all));
  }

  /** The ownership sections of some entries, each as an entry of its own. */
  public static List<TypeEntry> ownershipIn(List<TypeEntry> entries) {
    List<TypeEntry> sections = new ArrayList<>(0);
    for (TypeEntry entry : entries) {
      if (!entry.ownership().isEmpty()) {
        sections.add(entry.ofOwnership());
      }
    }
    return sections;
  }

  /** The models that ship in this jar. */
  public static List<TypeEntry> builtIn() {
    List<TypeEntry> entries = new ArrayList<>();
    for (String library : BUILT_IN) {
      entries.addAll(resource(Models.class, library + ".model"));
    }
    return entries;
  }

  /** A model that lies beside a class in this jar. */
  public static List<TypeEntry> resource(Class<?> beside, String name) {
    try (InputStream in = beside.getResourceAsStream(name)) {
      return ModelParser.parse(name, Objects.requireNonNull(in, name).readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Makes {@code Map$Entry} and {@code Map.Entry} the same name. A {@code $} that has no name on
   * one side, as in {@code Util$}, cannot stand for a dot.
   */
  public static String normalise(String typeName) {
    char[] name = typeName.toCharArray();
    for (int i = typeName.indexOf('$', 1); i > 0; i = typeName.indexOf('$', i + 1)) {
      if (isInName(typeName, i - 1) && isInName(typeName, i + 1)) {
        name[i] = '.';
      }
    }
    return new String(name);
  }

  private static boolean isInName(String text, int index) {
    return index < text.length() && "$.[".indexOf(text.charAt(index)) < 0;
  }

  /** The entries that have exactly this name or pattern. */
  public List<TypeEntry> entriesNamed(String name) {
    return byName.getOrDefault(name, List.of());
  }

  /** The entries that name this class, then those that name its package. */
  public List<TypeEntry> entriesFor(String typeName) {
    List<TypeEntry> own = entriesNamed(typeName);
    List<TypeEntry> shared = byName.get(typeName.substring(0, typeName.lastIndexOf('.') + 1) + "*");
    if (shared == null) {
      return own;
    }
    List<TypeEntry> both = new ArrayList<>(own);
    both.addAll(shared);
    return both;
  }

  /** The contract of the first plain entry that matches, or null. */
  public static @Nullable Contract first(List<TypeEntry> types, Member member) {
    MemberEntry entry = firstEntry(types, member);
    return entry == null ? null : entry.asSetters() ? Setters.of(types, member) : entry.contract();
  }

  static @Nullable MemberEntry firstEntry(List<TypeEntry> types, Member member) {
    for (TypeEntry type : types) {
      for (MemberEntry entry : type.members()) {
        if (!entry.also() && entry.matches(member) && type.covers(member)) {
          return entry;
        }
      }
    }
    return null;
  }

  /** The effects of all {@code also} entries that match. */
  public static Contract additions(List<TypeEntry> types, Member member) {
    Contract all = Contract.NOTHING;
    for (TypeEntry type : types) {
      for (MemberEntry entry : type.members()) {
        if (entry.also() && entry.matches(member) && type.covers(member)) {
          all = all.plus(entry.contract());
        }
      }
    }
    return all;
  }
}
