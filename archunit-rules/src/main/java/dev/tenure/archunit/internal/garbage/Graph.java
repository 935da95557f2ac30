package dev.tenure.archunit.internal.garbage;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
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

  private final List<List<Integer>> successors = new ArrayList<>();
  private final List<List<Integer>> predecessors = new ArrayList<>();
  private final BitSet exits = new BitSet();

  Graph(InsnList code) {
    for (AbstractInsnNode instruction : code) {
      successors.add(successorsOf(instruction, code));
      predecessors.add(new ArrayList<>(1));
      exits.set(code.indexOf(instruction), Instructions.isReturn(instruction));
    }
    boolean endless = exits.isEmpty();
    for (int from = 0; from < successors.size(); from++) {
      for (int to : successors.get(from)) {
        predecessors.get(to).add(from);
        // A game loop that never returns is not on its way to a throw.
        if (endless && to <= from) {
          exits.set(from);
        }
      }
    }
  }

  private static List<Integer> successorsOf(AbstractInsnNode instruction, InsnList code) {
    int opcode = instruction.getOpcode();
    int next = code.indexOf(instruction) + 1;
    if (instruction instanceof JumpInsnNode jump) {
      int target = code.indexOf(jump.label);
      return opcode == Opcodes.GOTO ? List.of(target) : List.of(target, next);
    }
    if (instruction instanceof TableSwitchInsnNode table) {
      return indexes(table.dflt, table.labels, code);
    }
    if (instruction instanceof LookupSwitchInsnNode lookup) {
      return indexes(lookup.dflt, lookup.labels, code);
    }
    boolean ends = Instructions.isReturn(instruction) || opcode == Opcodes.ATHROW;
    return ends || opcode == Opcodes.RET || next == code.size() ? List.of() : List.of(next);
  }

  private static List<Integer> indexes(LabelNode first, List<LabelNode> rest, InsnList code) {
    List<Integer> indexes = new ArrayList<>(List.of(code.indexOf(first)));
    rest.forEach(label -> indexes.add(code.indexOf(label)));
    return indexes;
  }

  /** The edge that a conditional jump takes when it jumps, or when it does not. */
  Edge edge(int branch, boolean jumps) {
    return new Edge(branch, successors.get(branch).get(jumps ? 0 : 1));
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
    Deque<Integer> work = new ArrayDeque<>();
    reached.stream().forEach(work::add);
    while (!work.isEmpty()) {
      int at = work.remove();
      for (int next : (forwards ? successors : predecessors).get(at)) {
        int from = forwards ? at : next;
        boolean isCut =
            successors.get(from).size() > 1 && cut.contains(new Edge(from, forwards ? next : at));
        if (!isCut && !reached.get(next) && !avoided.get(next)) {
          reached.set(next);
          work.add(next);
        }
      }
    }
    return reached;
  }

  /** The fewest instructions from an edge to one of the goals, without passing its branch again. */
  int distance(Edge edge, BitSet goals) {
    int[] distances = new int[successors.size()];
    Arrays.fill(distances, UNREACHABLE);
    distances[edge.to()] = 0;
    Deque<Integer> work = new ArrayDeque<>(List.of(edge.to()));
    while (!work.isEmpty()) {
      int at = work.remove();
      if (goals.get(at)) {
        return distances[at];
      }
      for (int next : successors.get(at)) {
        if (next != edge.from() && distances[next] == UNREACHABLE) {
          distances[next] = distances[at] + 1;
          work.add(next);
        }
      }
    }
    return UNREACHABLE;
  }
}
