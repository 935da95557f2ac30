package dev.tenure.checks.counting;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * One class with a method {@code run(Allocator heap, Block lent, int count, boolean... flags)},
 * where each flag is a parameter of its own. It may give up with a {@link CancellationException}.
 */
record Program(String name, String text) {
  private static final int FIXED_PARAMETERS = 3;
  private static final int MOST_ITERATIONS = 2;

  /** Wraps the members, {@code run} among them, in a class. */
  static Program of(String name, String members) {
    return new Program(
        name,
        """
        import dev.tenure.checks.counting.*;
        import java.util.*;
        import java.util.concurrent.CancellationException;

        public class %s {
        %s}
        """
            .formatted(name, members.indent(2)));
  }

  String file() {
    return name + ".java";
  }

  /** Runs the compiled program on every input, and gives all that went wrong. */
  Set<Fault> faults(ClassLoader loader) throws ReflectiveOperationException {
    Method run =
        Arrays.stream(loader.loadClass(name).getMethods())
            .filter(method -> method.getName().equals("run"))
            .findFirst()
            .orElseThrow();
    int flags = run.getParameterCount() - FIXED_PARAMETERS;
    Set<Fault> faults = EnumSet.noneOf(Fault.class);
    for (int count = 0; count <= MOST_ITERATIONS; count++) {
      for (int mask = 0; mask < 1 << flags; mask++) {
        CountingAllocator heap = new CountingAllocator();
        Block lent = heap.acquire();
        List<Object> arguments = new ArrayList<>(List.of(heap, lent, count));
        for (int flag = 0; flag < flags; flag++) {
          arguments.add(((mask >> flag) & 1) == 1);
        }
        call(run, arguments);
        heap.release(lent);
        faults.addAll(heap.faults());
      }
    }
    return faults;
  }

  private static void call(Method run, List<Object> arguments) throws ReflectiveOperationException {
    try {
      run.invoke(null, arguments.toArray());
    } catch (InvocationTargetException e) {
      if (!(e.getCause() instanceof CancellationException)) {
        throw e;
      }
    }
  }
}
