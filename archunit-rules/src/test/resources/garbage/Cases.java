import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.Pool;
import com.badlogic.gdx.utils.SnapshotArray;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.util.TempVars;
import dev.tenure.lifetime.NoGarbage;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;

/** Each annotated method is run many times on an object of its own, and its garbage is counted. */
public class Cases {
  enum Team {
    RED,
    BLUE
  }

  record Point(int x, int y) {}

  static class Vec {
    float x;
    Vec next;
  }

  interface Shape {
    Object outline();
  }

  static class Circle implements Shape {
    public Object outline() {
      return new float[8];
    }
  }

  static class Square implements Shape {
    private final float[] corners = new float[8];

    public Object outline() {
      return corners;
    }
  }

  private static final Team[] TEAMS = Team.values();

  private Object sink;
  private int n = 1000;
  private int count;
  private int capacity;
  private float total;
  private boolean ready;
  private boolean first = true;
  private boolean dirty;
  private String name = "hive";
  private Team team = Team.RED;
  private Vec cached;
  private Vec head;
  private int[] ints = new int[4];
  private int[] table = new int[4];
  private ByteBuffer bytes = ByteBuffer.allocate(8);
  private final Vec[] slots = new Vec[8];
  private final Shape circle = new Circle();
  private final Shape square = new Square();
  private final List<String> names = new ArrayList<>(List.of("a", "b", "c"));
  private final List<Vec> vecs = new ArrayList<>();
  private final List<Vec> drawn = new ArrayList<>();
  private final List<Integer> numbers = new ArrayList<>();
  private final List<String> linked = new LinkedList<>();
  private final Deque<Vec> free = new ArrayDeque<>();
  private final Map<String, Vec> byName = new HashMap<>();
  private final Map<String, String> labels = new HashMap<>(Map.of("a", "b"));
  private final Map<Integer, String> byId = new HashMap<>();
  private final Map<Team, String> byTeam = new EnumMap<>(Team.class);
  private final Set<String> visible = new HashSet<>();
  private final Set<Team> teams = EnumSet.allOf(Team.class);
  private final StringBuilder text = new StringBuilder(64);
  private final Random random = new Random(1);
  private final AtomicInteger atomic = new AtomicInteger();
  private final ThreadLocal<Vec> local = ThreadLocal.withInitial(Vec::new);
  private final Supplier<Vec> maker = Vec::new;
  private final Supplier<Integer> boxer = this::number;
  private final Runnable noisy = () -> sink = new long[2];
  private final Runnable quiet = () -> count++;
  private final Consumer<String> measure = each -> count += each.length();
  private final List<Runnable> tasks = new ArrayList<>();
  private final Point point = new Point(1, 2);
  private final Vector2 position = new Vector2(1, 2);
  private final Vector2 scratch = new Vector2();
  private final Matrix4 matrix = new Matrix4();
  private final Array<String> array = Array.with("a", "b");
  private final SnapshotArray<String> snapshot = new SnapshotArray<>(array);
  private final ObjectMap<String, String> objectMap = new ObjectMap<>();
  private final IntMap<String> intMap = new IntMap<>();
  private final Vector3f up = new Vector3f(0, 1, 0);
  private final Vector3f store = new Vector3f();
  private final Quaternion turn = new Quaternion();
  private final Pool<Vec> pool =
      new Pool<>() {
        @Override
        protected Vec newObject() {
          return new Vec();
        }
      };

  public Cases() {
    tasks.add(() -> sink = new short[2]);
  }

  private int number() {
    return n;
  }

  private static int sum(int... values) {
    return values.length;
  }

  private static void check(boolean holds, String message) {
    if (!holds) {
      throw new IllegalStateException(message);
    }
  }

  private static void fail(String message) {
    throw new IllegalStateException(message);
  }

  private static Vec into(Vec result) {
    if (result == null) {
      result = new Vec();
    }
    return result;
  }

  private static int[] atLeast(int[] values, int size) {
    return values.length >= size ? values : Arrays.copyOf(values, size);
  }

  private void describe(boolean verbose) {
    if (verbose) {
      sink = "hive " + n;
    }
  }

  private Object deep() {
    return new byte[3];
  }

  private void load() {
    sink = new int[100];
    ready = true;
  }

  private Vec lazyVec() {
    if (cached != null) {
      return cached;
    }
    cached = new Vec();
    return cached;
  }

  private void twice(Runnable action) {
    action.run();
    action.run();
  }

  @NoGarbage
  public void newObject() {
    sink = new Vec();
  }

  @NoGarbage
  public void newRecord() {
    sink = new Point(n, n);
  }

  @NoGarbage
  public void anonymousClass() {
    sink = new Object() {};
  }

  @NoGarbage
  public void primitiveArray() {
    sink = new int[n];
  }

  @NoGarbage
  public void objectArray() {
    sink = new Vec[2];
  }

  @NoGarbage
  public void nestedArrays() {
    sink = new float[2][2];
  }

  @NoGarbage
  public void arrayClone() {
    sink = ints.clone();
  }

  @NoGarbage
  public void arrayCopy() {
    ints = Arrays.copyOf(ints, 4);
  }

  @NoGarbage
  public void varargs() {
    count = sum(n, n);
  }

  @NoGarbage
  public void emptyVarargs() {
    count = sum();
  }

  @NoGarbage
  public void varargsOfAKeptArray() {
    count = sum(ints);
  }

  @NoGarbage
  public void boxedInt() {
    sink = n;
  }

  @NoGarbage
  public void boxedFloat() {
    sink = total;
  }

  @NoGarbage
  public void boxedLong() {
    sink = (long) n;
  }

  @NoGarbage
  public void boxedSmallConstant() {
    sink = 1;
  }

  @NoGarbage
  public void boxedBoolean() {
    sink = dirty;
  }

  @NoGarbage
  public void boxedKey() {
    sink = byId.get(n);
  }

  @NoGarbage
  public void boxedElement() {
    numbers.clear();
    numbers.add(n);
  }

  @NoGarbage
  public void boxedByReference() {
    sink = boxer.get();
  }

  @NoGarbage
  public void concatenation() {
    sink = "score " + n;
  }

  @NoGarbage
  public void constantConcatenation() {
    sink = "score " + 1;
  }

  @NoGarbage
  public void concatenationOfAnObject() {
    sink = "at " + point;
  }

  @NoGarbage
  public void builderChain() {
    sink = new StringBuilder().append(name).append(n).toString();
  }

  @NoGarbage
  public void keptBuilder() {
    text.setLength(0);
    text.append(name).append(n).append('x');
  }

  @NoGarbage
  public void keptBuilderToString() {
    text.setLength(0);
    sink = text.append(name).toString();
  }

  @NoGarbage
  public void format() {
    sink = String.format(name);
  }

  @NoGarbage
  public void substring() {
    sink = name.substring(1);
  }

  @NoGarbage
  public void split() {
    sink = name.split("i");
  }

  @NoGarbage
  public void upperCase() {
    sink = name.toUpperCase(Locale.ROOT);
  }

  @NoGarbage
  public void numberToString() {
    sink = Integer.toString(n);
  }

  @NoGarbage
  public void valueOfANumber() {
    sink = String.valueOf(n);
  }

  @NoGarbage
  public void characters() {
    sink = name.toCharArray();
  }

  @NoGarbage
  public void recordToString() {
    sink = point.toString();
  }

  @NoGarbage
  public void recordHash() {
    count = point.hashCode();
  }

  @NoGarbage
  public void stringQueries() {
    count = name.length() + name.indexOf('v') + name.charAt(0) + name.hashCode();
  }

  @NoGarbage
  public void stringComparison() {
    count = name.equals("hive") && name.startsWith("h") && name.contains("iv") ? 1 : 0;
  }

  @NoGarbage
  public void switchOnAString() {
    switch (name) {
      case "hive" -> count++;
      default -> count--;
    }
  }

  @NoGarbage
  public void capturingLambda() {
    int step = n;
    Runnable action = () -> count += step;
    sink = action;
  }

  @NoGarbage
  public void plainLambda() {
    Runnable action = () -> {};
    sink = action;
  }

  @NoGarbage
  public void boundReference() {
    IntSupplier action = this::number;
    sink = action;
  }

  @NoGarbage
  public void lambdaForForEach() {
    names.forEach(each -> count++);
  }

  @NoGarbage
  public void keptLambdaForForEach() {
    names.forEach(measure);
  }

  @NoGarbage
  public void garbageInAPlainLambda() {
    names.forEach(each -> each.concat(each));
  }

  @NoGarbage
  public void garbageInAKeptLambda() {
    noisy.run();
  }

  @NoGarbage
  public void quietKeptLambda() {
    quiet.run();
  }

  @NoGarbage
  public void lambdaThroughAHelper() {
    twice(() -> new Vec());
  }

  @NoGarbage
  public void quietLambdaThroughAHelper() {
    twice(quiet);
  }

  @NoGarbage
  public void lambdaInAList() {
    tasks.get(0).run();
  }

  @NoGarbage
  public void constructorReference() {
    sink = maker.get();
  }

  @NoGarbage
  public void listIterator() {
    for (String each : names) {
      count += each.length();
    }
  }

  @NoGarbage
  public void loopByIndex() {
    for (int i = 0; i < names.size(); i++) {
      count += names.get(i).length();
    }
  }

  @NoGarbage
  public void arrayLoop() {
    for (int each : ints) {
      count += each;
    }
  }

  @NoGarbage
  public void entryIterator() {
    for (Map.Entry<String, String> each : labels.entrySet()) {
      sink = each;
    }
  }

  @NoGarbage
  public void keyIterator() {
    for (String each : labels.keySet()) {
      sink = each;
    }
  }

  @NoGarbage
  public void keptKeySet() {
    count = labels.keySet().size();
  }

  @NoGarbage
  public void enumSetIterator() {
    for (Team each : teams) {
      sink = each;
    }
  }

  @NoGarbage
  public void stream() {
    count = (int) names.stream().count();
  }

  @NoGarbage
  public void optional() {
    sink = Optional.of(name);
  }

  @NoGarbage
  public void emptyOptional() {
    sink = Optional.empty();
  }

  @NoGarbage
  public void listOf() {
    sink = List.of(name);
  }

  @NoGarbage
  public void emptyList() {
    sink = List.of();
  }

  @NoGarbage
  public void listCopy() {
    sink = new ArrayList<>(names);
  }

  @NoGarbage
  public void toArray() {
    sink = names.toArray();
  }

  @NoGarbage
  public void subList() {
    sink = names.subList(0, 1);
  }

  @NoGarbage
  public void linkedNode() {
    linked.add(name);
    linked.clear();
  }

  @NoGarbage
  public void refilledSet() {
    visible.clear();
    visible.add(name);
  }

  @NoGarbage
  public void overwrittenEntry() {
    labels.put("a", name);
  }

  @NoGarbage
  public void mapLookUp() {
    sink = labels.getOrDefault(name, labels.get("a"));
  }

  @NoGarbage
  public void enumMap() {
    byTeam.put(team, name);
  }

  @NoGarbage
  public void refilledList() {
    drawn.clear();
    drawn.add(cached);
  }

  @NoGarbage
  public void enumValues() {
    sink = Team.values()[0];
  }

  @NoGarbage
  public void keptEnumValues() {
    sink = TEAMS[team.ordinal()];
  }

  @NoGarbage
  public void enumSwitch() {
    switch (team) {
      case RED -> count++;
      case BLUE -> count--;
    }
  }

  @NoGarbage
  public void maths() {
    total = (float) (Math.sin(total) + Math.pow(total, 2) + Math.sqrt(n) + random.nextFloat());
  }

  @NoGarbage
  public void atomics() {
    count = atomic.incrementAndGet();
  }

  @NoGarbage
  public void threadLocal() {
    sink = local.get();
  }

  @NoGarbage
  public void bufferAccess() {
    bytes.clear();
    bytes.putInt(n).flip();
  }

  @NoGarbage
  public void bufferSlice() {
    sink = bytes.slice();
  }

  @NoGarbage
  public void sortInPlace() {
    Arrays.fill(ints, n);
    Arrays.sort(ints);
  }

  @NoGarbage
  public void helper() {
    sink = deep();
  }

  @NoGarbage
  public void virtualCall() {
    sink = circle.outline();
  }

  @NoGarbage
  public void virtualCallOfAnotherClass() {
    sink = square.outline();
  }

  @NoGarbage
  public void messageOfAThrow() {
    if (n < 0) {
      throw new IllegalArgumentException("negative: " + n);
    }
  }

  @NoGarbage
  public void messageOfAThrowingHelper() {
    if (n < 0) {
      fail("negative: " + n);
    }
  }

  @NoGarbage
  public void eagerMessage() {
    check(n > 0, "negative: " + n);
  }

  @NoGarbage
  public void messageOfAnAssertion() {
    assert !List.of(name).isEmpty() : "empty " + name;
  }

  @NoGarbage
  public void messageInACatch() {
    try {
      count = 1 / n;
    } catch (ArithmeticException e) {
      sink = "failed: " + e;
    }
  }

  @NoGarbage
  public void garbageInAFinally() {
    try {
      count++;
    } finally {
      sink = new Vec();
    }
  }

  @NoGarbage
  public void switchedOff() {
    describe(false);
  }

  @NoGarbage
  public void switchedOn() {
    describe(true);
  }

  @NoGarbage
  public void lazyField() {
    if (cached == null) {
      cached = new Vec();
    }
  }

  @NoGarbage
  public void lazyGetter() {
    sink = lazyVec();
  }

  @NoGarbage
  public void lazyByConditional() {
    cached = cached == null ? new Vec() : cached;
  }

  @NoGarbage
  public void lazyByFlag() {
    if (!ready) {
      load();
    }
  }

  @NoGarbage
  public void firstFrame() {
    if (first) {
      first = false;
      sink = new Vec();
    }
  }

  @NoGarbage
  public void lazyElement() {
    if (slots[1] == null) {
      slots[1] = new Vec();
    }
  }

  @NoGarbage
  public void lazyEntry() {
    Vec found = byName.get(name);
    if (found == null) {
      found = new Vec();
      byName.put(name, found);
    }
  }

  @NoGarbage
  public void lazyEntryByFunction() {
    sink = byName.computeIfAbsent(name, key -> new Vec());
  }

  @NoGarbage
  public void nullThatStaysNull() {
    if (cached == null) {
      sink = new Vec();
    }
  }

  @NoGarbage
  public void lazyButDropped() {
    if (head == null) {
      head = new Vec();
    }
    head = null;
  }

  @NoGarbage
  public void alwaysDirty() {
    dirty = true;
    if (dirty) {
      dirty = false;
      cached = new Vec();
    }
  }

  @NoGarbage
  public void storedEachTime() {
    cached = new Vec();
  }

  @NoGarbage
  public void storedAfterALoop() {
    for (int i = 0; i < ints.length; i++) {
      count++;
    }
    ints = new int[4];
  }

  @NoGarbage
  public void onATimer() {
    if (++count > 3) {
      count = 0;
      ints = new int[4];
    }
  }

  @NoGarbage
  public void growth() {
    if (ints.length < n) {
      ints = new int[n];
    }
  }

  @NoGarbage
  public void growthInAHelper() {
    ints = atLeast(ints, n);
  }

  @NoGarbage
  public void growthByCapacity() {
    if (n > capacity) {
      capacity = 2 * n;
      table = new int[capacity];
    }
  }

  @NoGarbage
  public void growthOfABuffer() {
    if (bytes == null || bytes.capacity() < n) {
      bytes = ByteBuffer.allocate(n);
    }
  }

  @NoGarbage
  public void growthOfAList() {
    while (vecs.size() < 10) {
      vecs.add(new Vec());
    }
  }

  @NoGarbage
  public void optionalResultGiven() {
    sink = into(lazyVec());
  }

  @NoGarbage
  public void optionalResultLeftOut() {
    sink = into(null);
  }

  @NoGarbage
  public void homeMadePool() {
    Vec taken = free.isEmpty() ? new Vec() : free.pop();
    free.push(taken);
  }

  @NoGarbage
  public void homeMadePoolByPoll() {
    Vec taken = free.poll();
    if (taken == null) {
      taken = new Vec();
    }
    free.push(taken);
  }

  @NoGarbage
  public void homeMadePoolInAnArray() {
    Vec taken = count > 0 ? slots[--count] : new Vec();
    slots[count++] = taken;
  }

  @NoGarbage
  public void gdxCopy() {
    sink = position.cpy();
  }

  @NoGarbage
  public void gdxCopyElsewhere() {
    total = scratch.cpy().scl(2).x;
  }

  @NoGarbage
  public void gdxInPlace() {
    scratch.set(position).nor().rotateDeg(total).scl(2);
  }

  @NoGarbage
  public void gdxMatrix() {
    matrix.idt().translate(1, 2, 3).rotate(0, 0, 1, 5).inv();
  }

  @NoGarbage
  public void gdxColour() {
    sink = Color.valueOf("ff0000");
  }

  @NoGarbage
  public void gdxArrayLoop() {
    for (String each : array) {
      sink = each;
    }
  }

  @NoGarbage
  public void gdxArrayRefill() {
    array.clear();
    array.add(name);
  }

  @NoGarbage
  public void gdxSnapshot() {
    sink = snapshot.begin();
    snapshot.end();
  }

  @NoGarbage
  public void gdxObjectMap() {
    objectMap.put(name, name);
    for (ObjectMap.Entry<String, String> each : objectMap) {
      sink = each;
    }
    objectMap.remove(name);
  }

  @NoGarbage
  public void gdxIntMap() {
    intMap.put(n, name);
    sink = intMap.remove(n);
  }

  @NoGarbage
  public void gdxPool() {
    pool.free(pool.obtain());
  }

  @NoGarbage
  public void jmeCopy() {
    sink = up.add(up);
  }

  @NoGarbage
  public void jmeInPlace() {
    store.set(up).addLocal(up).normalizeLocal();
  }

  @NoGarbage
  public void jmeResultGiven() {
    turn.mult(up, store);
  }

  @NoGarbage
  public void jmeResultLeftOut() {
    sink = turn.mult(up);
  }

  @NoGarbage
  public void jmeTempVars() {
    TempVars vars = TempVars.get();
    vars.vect1.set(up);
    vars.release();
  }
}
