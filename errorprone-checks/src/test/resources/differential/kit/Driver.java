package kit;

import dev.tenure.heap.Heap;
import dev.tenure.heap.Heaps;
import dev.tenure.memory.FrameAllocator;
import dev.tenure.memory.RingAllocator;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs each method of each program over all its inputs, until one run traps.
 *
 * <p>A request is a package and its classes. Its answer is the number of runs, then the trap.
 */
public final class Driver {
  private static final int FRAMES = 10;
  private static final int RINGS = 3;

  // Runs share the lenders and leave their loans alive, because each reclaim stops the JVM.
  private final FrameAllocator[] frames = new FrameAllocator[FRAMES];
  private final RingAllocator[] rings = new RingAllocator[RINGS];
  private final Heap heap = Heaps.system();
  private int framesTaken;
  private int ringsTaken;
  private int runs;

  private Driver() {
    Arrays.setAll(frames, i -> new FrameAllocator());
    Arrays.setAll(rings, i -> new RingAllocator());
  }

  public static void main(String[] files) throws Exception {
    Driver driver = new Driver();
    List<String> answers = new ArrayList<>();
    for (String request : Files.readAllLines(Path.of(files[0]))) {
      answers.add(driver.answer(request.split(" ")));
    }
    Files.write(Path.of(files[1]), answers);
  }

  private String answer(String[] names) throws ReflectiveOperationException {
    runs = 0;
    for (int i = 1; i < names.length; i++) {
      for (Method method : Class.forName(names[0] + "." + names[i]).getDeclaredMethods()) {
        String trap = method.getName().equals("run") ? trapOf(method) : "";
        if (!trap.isEmpty()) {
          return runs + " " + trap;
        }
      }
    }
    return runs + " ";
  }

  private String trapOf(Method method) throws ReflectiveOperationException {
    method.setAccessible(true);
    Class<?>[] types = method.getParameterTypes();
    int combinations = Arrays.stream(types).mapToInt(Driver::values).reduce(1, (a, b) -> a * b);
    for (int combination = 0; combination < combinations; combination++) {
      runs++;
      framesTaken = 0;
      ringsTaken = 0;
      Object[] arguments = new Object[types.length];
      List<Object> inputs = new ArrayList<>();
      for (int i = 0, rest = combination; i < types.length; rest /= values(types[i++])) {
        arguments[i] = argument(types[i], rest % values(types[i]));
        if (types[i].isPrimitive()) {
          inputs.add(arguments[i]);
        }
      }
      try {
        readWhatIsLeft(method.invoke(receiver(method), arguments), arguments);
      } catch (InvocationTargetException e) {
        // An alias may outlive its lender. Using it is no fault of a loan, and only ends the run.
        if (!String.valueOf(e.getCause().getMessage()).endsWith("] is closed")) {
          return describe(e.getCause(), method, inputs);
        }
      } catch (IllegalStateException e) {
        return describe(e, method, inputs);
      }
    }
    return "";
  }

  /** Handing a dead value to the caller is an error, so this caller reads all that it is handed. */
  private static void readWhatIsLeft(Object result, Object[] arguments) {
    if (result instanceof MemorySegment segment) {
      Kit.read(segment);
    } else if (result instanceof Box box) {
      box.read();
    }
    for (Object argument : arguments) {
      if (argument instanceof List<?> list) {
        list.forEach(element -> Kit.read((MemorySegment) element));
      } else if (argument instanceof Box box) {
        box.read();
      }
    }
  }

  /** Any other exception is a fault of the generator. */
  private static String describe(Throwable thrown, Method method, List<Object> inputs) {
    Class<?> owner = method.getDeclaringClass();
    String message = String.valueOf(thrown.getMessage());
    if (!(thrown instanceof IllegalStateException) || !message.matches(".*(Already closed|free).*")) {
      throw new AssertionError(owner + " with " + inputs, thrown);
    }
    String place =
        Arrays.stream(thrown.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith(owner.getPackageName() + "."))
            .map(frame -> "at " + frame.getFileName() + ":" + frame.getLineNumber())
            .findFirst()
            .orElse("in what it left to its caller");
    return owner.getSimpleName() + inputs + " traps " + place;
  }

  private static int values(Class<?> type) {
    return type == boolean.class ? 2 : type == int.class ? 4 : type == long.class ? 8 : 1;
  }

  private Object receiver(Method method) throws ReflectiveOperationException {
    if (Modifier.isStatic(method.getModifiers())) {
      return null;
    }
    Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructors()[0];
    constructor.setAccessible(true);
    return constructor.newInstance(frame());
  }

  /** No two arguments are the same lender, and a segment is a new block of the heap. */
  private Object argument(Class<?> type, int value) {
    return switch (type.getSimpleName()) {
      case "boolean" -> value == 1;
      case "int" -> value;
      case "long" -> (long) value;
      case "FrameAllocator", "Allocator" -> frame();
      case "Rig" -> new Rig(frame(), frame(), frame());
      case "RingAllocator" -> ring();
      case "Heap" -> heap;
      case "Arena" -> Arena.ofConfined();
      case "MemorySegment" -> heap.allocateOrThrow(16);
      case "List" -> new ArrayList<MemorySegment>();
      case "Box" -> new Box(heap.allocateOrThrow(16));
      case "Runnable" -> (Runnable) () -> {};
      default -> throw new AssertionError(type);
    };
  }

  private FrameAllocator frame() {
    FrameAllocator frame = frames[framesTaken++];
    if (frame.used() > frame.remaining()) {
      frame.reset();
    }
    return frame;
  }

  private RingAllocator ring() {
    RingAllocator ring = rings[ringsTaken++];
    ring.reset();
    return ring;
  }
}
