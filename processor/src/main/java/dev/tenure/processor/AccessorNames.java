package dev.tenure.processor;

import dev.tenure.processor.Member.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;

/** Rejects a component whose accessors would have the names of other methods. */
final class AccessorNames {
  private static final List<String> OF_OBJECT =
      List.of(
          "clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

  /** In place of a number of parameters: columns are named as getters are, but cannot overload. */
  private static final int COLUMN = -1;

  private record Signature(String name, int parameters) {}

  private final Subject subject;
  private final boolean hasColumns;
  private final Map<Signature, String> owners = new HashMap<>();

  AccessorNames(Subject subject, MemberReader.Target target) {
    this.subject = subject;
    hasColumns = target == MemberReader.Target.COLUMNS;
    OF_OBJECT.forEach(this::reserve);
    reserve("toRecord");
    reserve(hasColumns ? "toHandle" : "asSegment");
  }

  void add(Member component, Element element) throws Rejection {
    for (Member member : component.all().toList()) {
      int indices = member.dimensions().size();
      take(member.getter(), indices, member, element);
      if (hasColumns && member.isLeaf()) {
        take(member.getter(), COLUMN, member, element);
      }
      take(member.prefixed("set"), indices + 1, member, element);
      if (member.shape() == Shape.FLAT_CLASS) {
        take(member.getter(), indices + 1, member, element);
      }
    }
  }

  private void reserve(String name) {
    owners.put(new Signature(name, 0), "a built-in method");
  }

  private void take(String name, int parameters, Member member, Element element) throws Rejection {
    String self = "'" + member.dotted() + "'";
    String owner = owners.putIfAbsent(new Signature(name, parameters), self);
    if (owner != null) {
      throw subject.reject(
          element,
          self
              + " collides with "
              + owner
              + ": both need the name "
              + name
              + "(). Rename the component.");
    }
  }
}
