package dev.tenure.checks.flow;

import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.flow.conditions.Predicates;
import dev.tenure.checks.flow.values.Cursor;
import dev.tenure.checks.flow.values.Guards;
import dev.tenure.checks.flow.values.Loop;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Values;
import dev.tenure.checks.ir.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The frames and scopes that the method opens on each lender, and what ending them reclaims. */
public final class Frames {
  /** One opening of a frame or a scope. */
  public static final class Frame {
    public final Obj lender;
    public final Obj token;
    public final int time;
    public final Site site;
    final @Nullable Loop loop;
    int open;
    int ended = Guards.NEVER;
    @Nullable Site end;

    private Frame(Obj lender, Obj token, int open, Site site, Cursor at) {
      this.lender = lender;
      this.token = token;
      this.open = open;
      this.site = site;
      this.time = at.tick();
      this.loop = at.loop;
    }

    /** A saved position: it can be gone back to any number of times, and a pop passes over it. */
    public boolean isMark() {
      return token.has(Trait.INTEGER);
    }

    /** The paths on which it is still open. */
    public int open() {
      return open;
    }

    /** The paths on which the method surely ended this very frame. */
    public int ended() {
      return ended;
    }

    public @Nullable Site end() {
      return end;
    }
  }

  private final Guards guards;
  private final Cursor at;
  private final Predicates predicates;
  private final List<Analysis> analyses;
  private final List<Frame> all = new ArrayList<>();
  private final Map<Obj, List<Frame>> stacks = new HashMap<>();
  private final Map<Obj, List<Frame>> byToken = new HashMap<>();

  Frames(Values values, Predicates predicates, List<Analysis> analyses) {
    this.guards = values.guards;
    this.at = values.at;
    this.predicates = predicates;
    this.analyses = analyses;
  }

  public List<Frame> all() {
    return all;
  }

  /** The frames of a lender that are open on some path, the oldest first. */
  public List<Frame> on(Obj lender) {
    return stacks.getOrDefault(lender, List.of());
  }

  /** The frames that closing this object ends. */
  public List<Frame> endedBy(Obj token) {
    return byToken.getOrDefault(token, List.of());
  }

  public void push(Obj lender, Obj token, int guard, Site site) {
    Frame frame = new Frame(lender, token, guard, site, at);
    if (!frame.isMark()) {
      all.add(frame);
    }
    file(frame, lender, stacks);
    file(frame, token, byToken);
    predicates.exists(lender);
    predicates.exists(token);
  }

  private static void file(Frame frame, Obj key, Map<Obj, List<Frame>> index) {
    List<Frame> frames = index.get(key);
    if (frames == null) {
      frames = new ArrayList<>(2);
      index.put(key, frames);
    }
    frames.add(frame);
  }

  /** Ends the newest frame, and gives the paths on which the method had opened none. */
  public int pop(Obj lender, int guard, Analysis.Event event) {
    int rest = guard;
    List<Frame> stack = on(lender);
    for (int i = stack.size() - 1; i >= 0 && rest != Guards.NEVER; i--) {
      Frame frame = stack.get(i);
      int paths = guards.and(rest, frame.open);
      if (frame.isMark()) {
        frame.open = guards.minus(frame.open, paths);
        continue;
      }
      rest = guards.minus(rest, paths);
      end(frame, paths, event);
    }
    announce(lender, 1, rest, event);
    prune(stack);
    return rest;
  }

  /** Ends the frame that a token names, with those inside it. */
  public void end(Obj token, int guard, Analysis.Event event) {
    for (Frame frame : endedBy(token)) {
      int paths = guards.and(guard, frame.open);
      if (frame.isMark()) {
        announce(frame.lender, frame.time, paths, event);
        continue;
      }
      end(frame, paths, event);
      abandon(frame.lender, frame.time, paths);
    }
  }

  private void end(Frame frame, int paths, Analysis.Event event) {
    if (paths == Guards.NEVER) {
      return;
    }
    frame.open = guards.minus(frame.open, paths);
    // Frames that one loop opens and a later one ends cannot be paired up.
    if (event.certain() && isInside(at.loop, frame.loop)) {
      frame.ended = guards.or(frame.ended, paths);
      frame.end = event.site();
    }
    announce(frame.lender, frame.time, paths, event);
  }

  private static boolean isInside(@Nullable Loop inner, @Nullable Loop outer) {
    Loop loop = inner;
    while (loop != null && outer != null && loop.started() != outer.started()) {
      loop = loop.outer();
    }
    return loop != null || outer == null;
  }

  /** Ends every loan of a lender, which leaves its scopes nothing to do. */
  public void reclaim(Obj lender, int guard, Analysis.Event event) {
    announce(lender, 0, guard, event);
    abandon(lender, 0, guard);
  }

  private void abandon(Obj lender, int since, int paths) {
    List<Frame> stack = on(lender);
    for (int i = stack.size() - 1; i >= 0 && stack.get(i).time >= since; i--) {
      stack.get(i).open = guards.minus(stack.get(i).open, paths);
    }
    prune(stack);
  }

  private static void prune(List<Frame> stack) {
    while (!stack.isEmpty() && stack.get(stack.size() - 1).open == Guards.NEVER) {
      stack.remove(stack.size() - 1);
    }
  }

  private void announce(Obj lender, int since, int guard, Analysis.Event event) {
    if (guard != Guards.NEVER) {
      Analysis.Reclaim reclaim = new Analysis.Reclaim(lender, since, at.tick(), guard, event);
      for (Analysis analysis : analyses) {
        analysis.reclaim(reclaim);
      }
    }
  }
}
