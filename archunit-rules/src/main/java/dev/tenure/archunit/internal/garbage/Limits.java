package dev.tenure.archunit.internal.garbage;

import java.util.Map;

/** Where a search for garbage ends. Types go by their binary names. */
public interface Limits {
  /** Whether a method's garbage is accepted, so that the search does not look inside. */
  boolean accepts(Method method);

  /** Whether a class is summed up at each call, as the JDK's are, and not followed. */
  boolean sumsUp(String type);

  /** Whether a library's method is called when something happens, and not each frame. */
  boolean isEvent(Method method);

  /** The names of the methods that make or set a screen, each with its class's internal name. */
  Map<String, String> screenChangers();

  /** Whether the use of a member is one of the {@link Chores}. The owner is an internal name. */
  boolean isChore(String owner, String member);

  /** Whether a class is of a library, even if it was imported. */
  boolean isLibrary(String type);
}
