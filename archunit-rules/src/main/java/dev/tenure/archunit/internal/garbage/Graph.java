package dev.tenure.archunit.internal.garbage;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** How control passes between a method's instructions, by index, while nothing throws. */
final class Graph {
  /** One way out of a branch. */
  record Edge(int from, int to) {}

  static final int UNREACHABLE = Integer.MAX_VALUE;

  private static final int[] NONE = {};

  private final int[][] successors;
  private final int[][] predecessors;
  private final BitSet exits = new BitSet();

  Graph(InsnList code) {
    successors = new int[code.size()][];
    predecessors = new int[code.size()][];
    Arrays.fill(predecessors, NONE);
    for (int at = 0; at < successors.length; at++) {
      successors[at] = successorsOf(at, code);
      exits.set(at, Instructions.isReturn(code.get(at)));
    }
    boolean endless = exits.isEmpty();
    for (int from = 0; from < successors.length; from++) {
      for (int to : successors[from]) {
        int known = predecessors[to].length;
        predecessors[to] = Arrays.copyOf(predecessors[to], known + 1);
        predecessors[to][known] = from;
        // A game loop that never returns is not on its way to a throw.
        if (endless && to <= from) {
          exits.set(from);
        }
      }
    }
  }

  private static int[] successorsOf(int at, InsnList code) {
    AbstractInsnNode instruction = code.get(at);
    int opcode = instruction.getOpcode();
    int next = at + 1;
    if (instruction instanceof JumpInsnNode jump) {
      int target = code.indexOf(jump.label);
      return opcode == Opcodes.GOTO ? new int[] {target} : new int[] {target, next};
    }
    if (instruction instanceof TableSwitchInsnNode table) {
      return indexes(table.dflt, table.labels, code);
    }
    if (instruction instanceof LookupSwitchInsnNode lookup) {
      return indexes(lookup.dflt, lookup.labels, code);
    }
    boolean ends = Instructions.isReturn(instruction) || opcode == Opcodes.ATHROW;
    return ends || opcode == Opcodes.RET || next == code.size() ? NONE : new int[] {next};
  }

  private static int[] indexes(LabelNode first, List<LabelNode> rest, InsnList code) {
    return Stream.concat(Stream.of(first), rest.stream()).mapToInt(code::indexOf).toArray();
  }

  /** The edge that a conditional jump takes when it jumps, or when it does not. */
  Edge edge(int branch, boolean jumps) {
    return new Edge(branch, successors[branch][jumps ? 0 : 1]);
  }

  Edge opposite(Edge edge) {
    return edge(edge.from(), !edge.equals(edge(edge.from(), true)));
  }

  boolean hasExit() {
    return !exits.isEmpty();
  }

  /** What can run from an instruction on, entering none of {@code avoided} and no cut edge. */
  BitSet from(int start, BitSet avoided, Set<Edge> cut) {
    BitSet starts = new BitSet();
    starts.set(start);
    return spread(starts, /* forwards= */ true, avoided, cut);
  }

  /** What can reach a normal exit, entering none of {@code avoided} and no cut edge. */
  BitSet toExit(BitSet avoided, Set<Edge> cut) {
    return spread(exits, /* forwards= */ false, avoided, cut);
  }

  private BitSet spread(BitSet starts, boolean forwards, BitSet avoided, Set<Edge> cut) {
    BitSet reached = (BitSet) starts.clone();
    reached.andNot(avoided);
    int[] work = new int[successors.length];
    int waiting = 0;
    for (int start = reached.nextSetBit(0); start >= 0; start = reached.nextSetBit(start + 1)) {
      work[waiting++] = start;
    }
    while (waiting > 0) {
      int at = work[--waiting];
      for (int next : (forwards ? successors : predecessors)[at]) {
        int from = forwards ? at : next;
        boolean isCut =
            successors[from].length > 1 && cut.contains(new Edge(from, forwards ? next : at));
        if (!isCut && !reached.get(next) && !avoided.get(next)) {
          reached.set(next);
          work[waiting++] = next;
        }
      }
    }
    return reached;
  }

  /** The fewest instructions from an edge to one of the goals, without passing its branch again. */
  int distance(Edge edge, BitSet goals) {
    int[] distances = new int[successors.length];
    Arrays.fill(distances, UNREACHABLE);
    distances[edge.to()] = 0;
    Deque<Integer> work = new ArrayDeque<>(List.of(edge.to()));
    while (!work.isEmpty()) {
      int at = work.remove();
      if (goals.get(at)) {
        return distances[at];
      }
      for (int next : successors[at]) {
        if (next != edge.from() && distances[next] == UNREACHABLE) {
          distances[next] = distances[at] + 1;
          work.add(next);
        }
      }
    }
    return UNREACHABLE;
  }
}
