import com.jme3.bounding.BoundingSphere;
import dev.tenure.lifetime.NoGarbage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Logger;

/** Ways to set up, grow and cache, beside the code that looks like them and makes garbage. */
public class Idioms {
  static class Vec {
    boolean live;
  }

  static class Named {
    public String toString() {
      return "number " + hashCode();
    }
  }

  static class Cell {
    int x = 1000;

    public int hashCode() {
      return Objects.hash(x, x);
    }
  }

  private static final boolean TRACE = Boolean.getBoolean("game.trace");
  private static final boolean QUIET = !TRACE;
  private static final Logger LOG = Logger.getLogger("game");

  private Object sink;
  private int n = 1000;
  private String name = "hive";
  private final Vec one = new Vec();

  @NoGarbage
  public void underAPropertyThatIsNotSet() {
    if (TRACE) {
      sink = "n " + n;
    }
  }

  @NoGarbage
  public void underItsOpposite() {
    if (QUIET) {
      sink = "n " + n;
    }
  }

  @NoGarbage
  public void messageOfADebugLog() {
    LOG.fine(() -> "at " + System.nanoTime());
  }

  @NoGarbage
  public void messageOfAnExit() {
    if (n < 0) {
      System.err.println("negative: " + n);
      System.exit(1);
    }
  }

  private int buffer = -1;

  private int upload(float[] vertices) {
    sink = vertices;
    return 4;
  }

  @NoGarbage
  public void lazyId() {
    if (buffer == -1) {
      buffer = upload(new float[3]);
    }
  }

  private int cooldown;

  private void cool() {
    cooldown = Math.max(0, cooldown - 1);
  }

  @NoGarbage
  public void aCooldownIsNoId() {
    cool();
    if (cooldown == 0) {
      cooldown = 2;
      sink = new Vec();
    }
  }

  private int shownLives = -1;
  private String lives;

  @NoGarbage
  public void textOfAValueThatStays() {
    if (n != shownLives) {
      shownLives = n;
      lives = "Lives " + n;
    }
  }

  private int time;
  private int shownTime;

  private void advance() {
    time++;
  }

  @NoGarbage
  public void textOfAValueThatFramesChange() {
    advance();
    if (time != shownTime) {
      shownTime = time;
      sink = "Time " + time;
    }
  }

  private String wrapped;

  @NoGarbage
  public void linesOfATextThatStays() {
    if (!name.equals(wrapped)) {
      wrapped = name;
      sink = name.split(" ");
    }
  }

  private final List<Vec> rows = new ArrayList<>();
  private boolean stale = true;

  void invalidate() {
    stale = true;
  }

  @NoGarbage
  public void listRebuiltOnRequest() {
    if (stale) {
      stale = false;
      rows.clear();
      rows.add(new Vec());
    }
  }

  private final List<Vec> columns = new ArrayList<>();
  private boolean moved;

  private void move() {
    moved = true;
  }

  @NoGarbage
  public void listRebuiltInEachFrame() {
    move();
    if (moved) {
      moved = false;
      columns.clear();
      columns.add(new Vec());
    }
  }

  private Vec built;

  private boolean isBuilt() {
    return built != null;
  }

  @NoGarbage
  public void lazyByQuery() {
    if (!isBuilt()) {
      built = new Vec();
    }
  }

  private Vec replaced = new Vec();

  private boolean hasOne() {
    return replaced != null;
  }

  @NoGarbage
  public void onTheOtherSideOfAQuery() {
    if (hasOne()) {
      replaced = new Vec();
    }
  }

  private int[] stack = new int[2];
  private int height = 2;

  private boolean isFull() {
    return height == stack.length;
  }

  @NoGarbage
  public void growthByQuery() {
    if (isFull()) {
      stack = Arrays.copyOf(stack, height + 8);
    }
  }

  private Object[] ring = new Object[4];
  private int head;
  private int tail;

  @NoGarbage
  public void doubling() {
    tail = (tail + 1) % ring.length;
    if (tail == head) {
      ring = Arrays.copyOf(ring, 2 * ring.length);
    }
    head = (head + 1) % ring.length;
  }

  private int[] log = {};

  @NoGarbage
  public void growthByOne() {
    log = Arrays.copyOf(log, log.length + 1);
  }

  private Optional<Vec> optional = Optional.empty();

  @NoGarbage
  public void lazyOptional() {
    if (optional.isEmpty()) {
      optional = Optional.of(new Vec());
    }
  }

  private Vec nullable;

  @NoGarbage
  public void lazyByIsNull() {
    if (Objects.isNull(nullable)) {
      nullable = new Vec();
    }
  }

  private final AtomicReference<Vec> shared = new AtomicReference<>();

  @NoGarbage
  public void lazyAtomic() {
    if (shared.get() == null) {
      shared.compareAndSet(null, new Vec());
    }
  }

  private final Vec[][] grid = new Vec[2][2];

  @NoGarbage
  public void lazyCell() {
    if (grid[1][1] == null) {
      grid[1][1] = new Vec();
    }
  }

  private final Vec[][] wiped = new Vec[2][2];

  @NoGarbage
  public void lazyCellThatIsWiped() {
    if (wiped[1][1] == null) {
      wiped[1][1] = new Vec();
    }
    Arrays.fill(wiped[1], null);
  }

  private final Map<String, Vec> found = new HashMap<>();

  private Vec find(String key) {
    return found.get(key);
  }

  @NoGarbage
  public void missOfALookUp() {
    if (find(name) == null) {
      found.put(name, new Vec());
    }
  }

  private final Map<String, Vec> loaded = new HashMap<>();

  private Vec load() {
    return n > 0 ? new Vec() : null;
  }

  @NoGarbage
  public void missThatMayFail() {
    Vec vec = loaded.get(name);
    if (vec == null) {
      vec = load();
      if (vec != null) {
        loaded.put(name, vec);
      }
    }
  }

  private final Vec[] all = new Vec[4];
  private int made;

  private Vec firstFree() {
    for (int i = 0; i < made; i++) {
      if (!all[i].live) {
        return all[i];
      }
    }
    return all[made++] = new Vec();
  }

  @NoGarbage
  public void poolThatIsSearched() {
    sink = firstFree();
  }

  private final List<Cell> known = new ArrayList<>();

  private Cell searchKnown() {
    for (int i = 0; i < known.size(); i++) {
      Cell each = known.get(i);
      if (each.x == n) {
        return each;
      }
    }
    sink = "made " + n;
    Cell made = new Cell();
    known.add(made);
    return made;
  }

  @NoGarbage
  public void cacheThatIsSearched() {
    sink = searchKnown();
  }

  private final List<Cell> recent = new ArrayList<>();

  private Cell searchRecent() {
    for (int i = 0; i < recent.size(); i++) {
      Cell each = recent.get(i);
      if (each.x == n) {
        return each;
      }
    }
    Cell made = new Cell();
    recent.add(made);
    return made;
  }

  @NoGarbage
  public void cacheThatIsSearchedAndCleared() {
    sink = searchRecent();
    recent.clear();
  }

  private final StringBuilder text = new StringBuilder(64);
  private final Named named = new Named();

  @NoGarbage
  public void appendCallsToString() {
    text.setLength(0);
    text.append(named);
  }

  private final Map<Cell, Vec> byCell = new HashMap<>(Map.of(new Cell(), one));
  private final Cell cell = new Cell();

  @NoGarbage
  public void lookUpCallsHashCode() {
    sink = byCell.get(cell);
  }

  private final Map<Vec, Vec> byIdentity = new HashMap<>(Map.of(one, one));

  @NoGarbage
  public void lookUpOfAPlainKey() {
    sink = byIdentity.get(one);
  }

  private final IntConsumer keeper = this::keep;

  private void keep(Object value) {
    sink = value;
  }

  @NoGarbage
  public void argumentBoxedByReference() {
    keeper.accept(n);
  }

  private final Queue<Vec> inbox = new LinkedBlockingQueue<>();

  @NoGarbage
  public void nodeOfABlockingQueue() {
    inbox.offer(one);
    inbox.poll();
  }

  private final BoundingSphere sphere = new BoundingSphere();
  private final BoundingSphere other = new BoundingSphere();

  @NoGarbage
  public void aLibrarysFieldThatIsNeverNull() {
    sphere.mergeLocal(other);
  }
}
