package dev.tenure.checks.ownership;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * What the name of a method says of when it is called. Bodies tell what is released; no body tells
 * whether an unseen caller runs a method first, last or again and again.
 */
public final class Names {
  /** The names of the methods that end an object for good. */
  private static final Set<String> CLEAN_UPS =
      Set.of("dispose", "destroy", "close", "free", "delete", "cleanup", "release", "shutdown");

  private static final Set<String> OTHER_LAST_WORDS =
      Set.of(
          "clean",
          "shut",
          "terminate",
          "teardown",
          "tear",
          "deinit",
          "uninit",
          "deallocate",
          "dealloc",
          "finalize");

  /** Words for the second half of a pair, such as show and hide. */
  private static final Set<String> STOPS =
      Set.of(
          "stop",
          "quit",
          "exit",
          "hide",
          "unload",
          "end",
          "detach",
          "finish",
          "discard",
          "kill",
          "disable",
          "leave",
          "unmount",
          "deactivate",
          "pause",
          "disconnect",
          "uninstall",
          "unregister",
          "retire");

  private static final Set<String> SET_UPS =
      Set.of(
          "init",
          "initialize",
          "initialise",
          "create",
          "start",
          "startup",
          "setup",
          "load",
          "open",
          "begin",
          "show",
          "prepare",
          "build",
          "make",
          "allocate",
          "alloc",
          "attach",
          "added",
          "enable",
          "install",
          "launch",
          "boot",
          "run",
          "enter",
          "compile",
          "link",
          "generate",
          "gen",
          "construct",
          "activate",
          "mount",
          "connect",
          "acquire",
          "configure",
          "resume",
          "first",
          "once",
          "main",
          "register",
          "preload",
          "warm",
          "read",
          "lazy",
          "ensure",
          "before");

  private static final Set<String> EACH_FRAME =
      Set.of("render", "update", "draw", "act", "tick", "step", "next", "flush");

  private static final Set<String> RENEWS =
      Set.of(
          "resize",
          "changed",
          "change",
          "reload",
          "refresh",
          "rebuild",
          "recreate",
          "reset",
          "set",
          "switch",
          "replace",
          "swap");

  private Names() {}

  /** Whether a method has the very name of a clean-up. */
  public static boolean isCleanUp(String name) {
    return CLEAN_UPS.contains(name.toLowerCase(Locale.ROOT));
  }

  /** Whether a method is named for ending something for good, as {@code destroyShadows} is. */
  public static boolean endsLife(String name) {
    for (String word : wordsOf(name)) {
      if (CLEAN_UPS.contains(word) || OTHER_LAST_WORDS.contains(word)) {
        return true;
      }
    }
    return false;
  }

  static boolean stops(String name) {
    return !Collections.disjoint(wordsOf(name), STOPS);
  }

  static boolean setsUp(String name) {
    List<String> words = wordsOf(name);
    return !Collections.disjoint(words, SET_UPS) || (words.contains("set") && words.contains("up"));
  }

  /** Whether a method is named for leaving a value to its caller, who has fetched it before. */
  static boolean handsOver(String name) {
    return !Collections.disjoint(
        wordsOf(name), List.of("unwrap", "disown", "transfer", "steal", "ownership"));
  }

  /** Whether a method is named for the loss of a GL context, which takes all its objects along. */
  static boolean followsLoss(String name) {
    return !Collections.disjoint(wordsOf(name), List.of("invalidate", "restore", "lost"));
  }

  static boolean repeats(String name) {
    return renews(name) || !Collections.disjoint(wordsOf(name), EACH_FRAME);
  }

  /** Whether a method is named for putting something new in the place of something old. */
  static boolean renews(String name) {
    return !Collections.disjoint(wordsOf(name), RENEWS);
  }

  /** Whether a function is named for deleting a native object, as {@code glDeleteBuffers} is. */
  static boolean deletes(String name) {
    return !Collections.disjoint(wordsOf(name), List.of("delete", "destroy", "free", "dispose"));
  }

  private static List<String> wordsOf(String name) {
    List<String> words = new ArrayList<>(3);
    int start = 0;
    for (int i = 1; i <= name.length(); i++) {
      if (i == name.length() || !Character.isLowerCase(name.charAt(i))) {
        words.add(
            name.substring(Character.isLetter(name.charAt(start)) ? start : start + 1, i)
                .toLowerCase(Locale.ROOT));
        start = i;
      }
    }
    return words;
  }
}
