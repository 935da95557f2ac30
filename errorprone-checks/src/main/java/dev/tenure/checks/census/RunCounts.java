package dev.tenure.checks.census;

import dev.tenure.checks.javac.TypeInfo;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Tells code that runs only while a program starts from code that may run again and again. */
public final class RunCounts {
  private final Census census;
  private final Predicate<Code> runsOnce;
  private final Map<Code, Boolean> bounded = new HashMap<>();

  /** The predicate names the methods that a framework calls once, beside {@code main}. */
  public RunCounts(Census census, Predicate<Code> runsOnce) {
    this.census = census;
    this.runsOnce = runsOnce;
  }

  public static boolean isMain(Code code) {
    return code.name().equals("main") && code.isStatic();
  }

  /** Whether every way to some code leads from the start of the program through no loop. */
  public boolean isBounded(Code code) {
    Boolean known = bounded.putIfAbsent(code, false);
    if (known == null) {
      known = code.method == null || isMain(code) || runsOnce.test(code) || hasBoundedCalls(code);
      bounded.put(code, known);
    }
    return known;
  }

  private boolean hasBoundedCalls(Code code) {
    Call start = census.startOf(code);
    if (start != null) {
      return !start.repeats() && isBounded(start.caller());
    }
    List<Call> calls = census.callsOf(code);
    for (Call call : calls) {
      if (call.repeats() || !isBounded(call.caller())) {
        return false;
      }
    }
    return !calls.isEmpty() && !census.isCallback(code);
  }

  /** Whether every way to some code leads from the start of the program through no handler. */
  public boolean throwEndsProcess(Code code) {
    Set<Code> seen = new HashSet<>(Set.of(code));
    Deque<Code> open = new ArrayDeque<>(seen);
    while (!open.isEmpty()) {
      Code next = open.remove();
      if (!isBounded(next) && (census.callsOf(next).isEmpty() || census.isCallback(next))) {
        return false;
      }
      for (Call call : census.callsOf(next)) {
        if (call.isCaught()) {
          return false;
        } else if (seen.add(call.caller())) {
          open.add(call.caller());
        }
      }
    }
    return true;
  }

  /** Whether the objects of a class are few and made for good, as singletons are. */
  public boolean livesWithTheProcess(TypeInfo type) {
    boolean made = false;
    for (Code code : census.in(type)) {
      if (runsOnce.test(code)) {
        return true;
      }
    }
    for (Code code : census.in(type)) {
      if (code.isConstructor()) {
        for (Call call : census.callsOf(code)) {
          if (!isForGood(call, type)) {
            return false;
          }
          made = true;
        }
      }
    }
    return made;
  }

  private boolean isForGood(Call call, TypeInfo type) {
    Code caller = call.caller();
    if (caller.isConstructor() && caller.type.isSubtypeOf(type)) {
      return caller.type.equals(type) || livesWithTheProcess(caller.type);
    }
    // A loop in a constructor makes the parts of one object.
    boolean repeats = call.repeats() && (call.isDeferred() || !caller.isConstructor());
    return call.fillsStatic() || (!repeats && isBounded(caller));
  }
}
