package dev.tenure.checks.ir;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The labels that {@code break} and {@code continue} reach from the current statement. */
final class JumpTargets {
  private final Deque<Target> open = new ArrayDeque<>();

  private record Target(String name, boolean takesBareBreak, int end, int next) {}

  void pushBlock(String name, int end) {
    open.push(new Target(name, false, end, Op.NONE));
  }

  void pushSwitch(int end) {
    open.push(new Target("", true, end, Op.NONE));
  }

  void pushLoop(String name, int end, int next) {
    open.push(new Target(name, true, end, next));
  }

  void pop() {
    open.pop();
  }

  int forBreak(@Nullable CharSequence name) {
    for (Target target : open) {
      if (name == null ? target.takesBareBreak() : target.name().contentEquals(name)) {
        return target.end();
      }
    }
    throw new IllegalStateException("break without a target");
  }

  int forContinue(@Nullable CharSequence name) {
    for (Target target : open) {
      if (target.next() != Op.NONE && (name == null || target.name().contentEquals(name))) {
        return target.next();
      }
    }
    throw new IllegalStateException("continue without a target");
  }
}
