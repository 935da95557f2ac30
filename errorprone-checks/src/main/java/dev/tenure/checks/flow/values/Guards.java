package dev.tenure.checks.flow.values;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Sets of paths, as binary decision diagrams over the outcomes of tests. Equal sets are equal
 * {@code int}s. The newest variable is nearest the root, so that a branch adds one node.
 */
public final class Guards {
  public static final int NEVER = 0;
  public static final int ALWAYS = 1;

  private static final int VARIABLE = 0;
  private static final int LOW = 1;
  private static final int HIGH = 2;
  private static final int WIDTH = 3;
  private static final int LONGEST_FORMULA = 8;

  /** The limits that this run has reached. They are kept here since all of the solver has this. */
  public final Limits limits = new Limits();

  private int[] nodes = new int[16 * WIDTH];
  private int[] unique = new int[32];

  /** Results of {@link #choose}, four ints each; a collision forgets the older one. */
  private int[] memo = new int[16 * 4];

  private int count = 2;
  private int variables;
  private int steps;
  private final int budget;

  /** The budget bounds both time and memory, since a step makes at most one node. */
  public Guards(int budget) {
    this.budget = budget;
  }

  /** Whether a guard is no more than the outcome of one test. */
  public boolean isSimple(int guard) {
    return guard <= ALWAYS
        || (nodes[guard * WIDTH + LOW] <= ALWAYS && nodes[guard * WIDTH + HIGH] <= ALWAYS);
  }

  /** The paths on which a test that is independent of all others holds. */
  public int fresh() {
    return node(++variables, NEVER, ALWAYS);
  }

  public int and(int a, int b) {
    return a < b ? choose(a, b, NEVER) : choose(b, a, NEVER);
  }

  public int or(int a, int b) {
    return a < b ? choose(a, ALWAYS, b) : choose(b, ALWAYS, a);
  }

  public int not(int a) {
    return choose(a, NEVER, ALWAYS);
  }

  public int minus(int a, int b) {
    return choose(b, NEVER, a);
  }

  public boolean implies(int a, int b) {
    return !finds(a, b, false);
  }

  /** Whether some path is in both. */
  public boolean meet(int a, int b) {
    return finds(a, b, true);
  }

  /**
   * Whether some path of the first guard is inside, or else outside, the second. It stops at the
   * first such path and makes no node. A run of early exits is a chain, walked without recursion.
   */
  private boolean finds(int first, int second, boolean inside) {
    int hopeless = inside ? NEVER : ALWAYS;
    int a = first;
    int b = second;
    while (a > ALWAYS && b > ALWAYS && a != b) {
      int top = Math.max(variable(a), variable(b));
      boolean noLow = branch(a, top, LOW) == NEVER || branch(b, top, LOW) == hopeless;
      if (!noLow && branch(a, top, HIGH) != NEVER && branch(b, top, HIGH) != hopeless) {
        return findsOnEitherSide(a, b, inside, top);
      }
      a = branch(a, top, noLow ? HIGH : LOW);
      b = branch(b, top, noLow ? HIGH : LOW);
    }
    return a != NEVER && b != hopeless && (inside || a != b);
  }

  private boolean findsOnEitherSide(int a, int b, boolean inside, int top) {
    int yes = inside ? a : NEVER;
    int no = inside ? NEVER : a;
    int slot = (hash(b, yes, no) << 2) & (memo.length - 1);
    if (memo[slot] == b && memo[slot + 1] == yes && memo[slot + 2] == no) {
      return memo[slot + 3] != NEVER;
    }
    step();
    if (finds(branch(a, top, LOW), branch(b, top, LOW), inside)
        || finds(branch(a, top, HIGH), branch(b, top, HIGH), inside)) {
      return true;
    }
    remember(slot, b, yes, no, NEVER);
    return false;
  }

  private void step() {
    if (++steps > budget) {
      throw new TooLargeException("its conditions take more than " + budget + " steps to follow");
    }
  }

  private void remember(int slot, int test, int yes, int no, int result) {
    memo[slot] = test;
    memo[slot + 1] = yes;
    memo[slot + 2] = no;
    memo[slot + 3] = result;
  }

  /** If the test, then the first, else the second. */
  public int choose(int test, int yes, int no) {
    if (test <= ALWAYS) {
      return test == ALWAYS ? yes : no;
    }
    int a = yes == test ? ALWAYS : yes;
    int b = no == test ? NEVER : no;
    if (a == b || (a == ALWAYS && b == NEVER)) {
      return a == b ? a : test;
    }
    int hash = hash(test, a, b) << 2;
    int slot = hash & (memo.length - 1);
    if (memo[slot] == test && memo[slot + 1] == a && memo[slot + 2] == b) {
      return memo[slot + 3];
    }
    step();
    // Written out, since this runs before the JIT has inlined anything.
    int[] table = nodes;
    int ofTest = table[test * WIDTH + VARIABLE];
    int ofA = table[a * WIDTH + VARIABLE];
    int ofB = table[b * WIDTH + VARIABLE];
    int top = Math.max(ofTest, Math.max(ofA, ofB));
    int low =
        choose(
            ofTest == top ? table[test * WIDTH + LOW] : test,
            ofA == top ? table[a * WIDTH + LOW] : a,
            ofB == top ? table[b * WIDTH + LOW] : b);
    int high =
        choose(
            ofTest == top ? table[test * WIDTH + HIGH] : test,
            ofA == top ? table[a * WIDTH + HIGH] : a,
            ofB == top ? table[b * WIDTH + HIGH] : b);
    int result = node(top, low, high);
    remember(hash & (memo.length - 1), test, a, b, result);
    return result;
  }

  /** How many tests there have been. They are numbered from 1. */
  public int tests() {
    return variables;
  }

  /** A guard as a formula, such as {@code !t1 & t2 | !t2}. A long one is cut short. */
  public String describe(int guard) {
    if (guard <= ALWAYS) {
      return guard == ALWAYS ? "always" : "never";
    }
    List<String> terms = new ArrayList<>();
    describe(guard, "", terms);
    return String.join(" | ", terms);
  }

  private void describe(int guard, String above, List<String> terms) {
    if (guard == NEVER || terms.size() > LONGEST_FORMULA) {
      return;
    }
    if (guard == ALWAYS) {
      terms.add(terms.size() == LONGEST_FORMULA ? "..." : above);
      return;
    }
    String rest = "t" + variable(guard) + (above.isEmpty() ? "" : " & " + above);
    describe(nodes[guard * WIDTH + HIGH], rest, terms);
    describe(nodes[guard * WIDTH + LOW], "!" + rest, terms);
  }

  private int variable(int node) {
    return nodes[node * WIDTH + VARIABLE];
  }

  private int branch(int node, int top, int side) {
    return variable(node) == top ? nodes[node * WIDTH + side] : node;
  }

  private int node(int variable, int low, int high) {
    if (low == high) {
      return low;
    }
    if (count * WIDTH == nodes.length) {
      grow();
    }
    int slot = find(variable, low, high);
    if (unique[slot] == 0) {
      nodes[count * WIDTH + VARIABLE] = variable;
      nodes[count * WIDTH + LOW] = low;
      nodes[count * WIDTH + HIGH] = high;
      unique[slot] = count++;
    }
    return unique[slot];
  }

  private int find(int variable, int low, int high) {
    int slot = hash(variable, low, high) & (unique.length - 1);
    while (unique[slot] != 0) {
      int at = unique[slot] * WIDTH;
      if (nodes[at + VARIABLE] == variable && nodes[at + LOW] == low && nodes[at + HIGH] == high) {
        break;
      }
      slot = (slot + 1) & (unique.length - 1);
    }
    return slot;
  }

  private void grow() {
    int factor = count < 16_384 ? 4 : 2;
    nodes = Arrays.copyOf(nodes, nodes.length * factor);
    unique = new int[unique.length * factor];
    memo = new int[memo.length * factor];
    for (int node = 2; node < count; node++) {
      int at = node * WIDTH;
      unique[find(nodes[at + VARIABLE], nodes[at + LOW], nodes[at + HIGH])] = node;
    }
  }

  private static int hash(int a, int b, int c) {
    int mixed = (a * 0x9e3779b1 + b) * 0x85ebca6b + c * 0xc2b2ae35;
    return mixed ^ mixed >>> 15;
  }
}
