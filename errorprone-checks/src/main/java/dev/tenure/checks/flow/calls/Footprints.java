package dev.tenure.checks.flow.calls;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.TypeFacts;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.ir.Body;
import dev.tenure.checks.ir.Op;
import dev.tenure.checks.ir.Routine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out, on demand, what methods read and write: from the body where one is in view, and else
 * from the model.
 */
public final class Footprints {
  /** A footprint covers this many bodies at most. */
  private static final int MAX_BODIES = 32;

  private static final int SMALL = 80;

  private static final long ONLY_ASKING =
      Verb.setOf(
          Verb.USES,
          Verb.READS,
          Verb.PEEKS,
          Verb.ACCEPTS,
          Verb.IGNORES,
          Verb.RETURNS,
          Verb.EXITS,
          Verb.EMPTY,
          Verb.EQUATES,
          Verb.PREDICTS,
          Verb.GAUGES,
          Verb.REQUIRES,
          Verb.RESOLVES);

  /** The code of the build. */
  public interface Program {
    /** The body of a method, if it is in view and no model stands in for it. */
    @Nullable Body bodyOf(Callee method);

    /** What a model or an earlier compile says of a method that has no such body. */
    Contract toldOf(Callee method);
  }

  private final Program program;
  private final Map<Callee, Optional<Footprint>> known = new HashMap<>();

  public Footprints(Program program) {
    this.program = program;
  }

  /** The footprint of a method, or null if its body is not in view. */
  public @Nullable Footprint of(Callee method) {
    Optional<Footprint> footprint = known.get(method);
    if (footprint == null) {
      Body body = program.bodyOf(method);
      footprint = body == null ? Optional.empty() : Optional.of(new Search().from(body));
      known.put(method, footprint);
    }
    return footprint.orElse(null);
  }

  /**
   * Whether a method with no body in view is taken to change nothing. One that gives a flag or a
   * number is, unless its model says more or its answer can only come from hidden state.
   */
  boolean isQuery(Callee method) {
    return givesValue(method)
        && !method.isFunctional()
        && !method.isNative()
        && !(method.isStatic() && method.parameters().isEmpty())
        && !program.toldOf(method).hasAny(~ONLY_ASKING);
  }

  static boolean givesValue(Callee method) {
    TypeFacts result = method.result();
    return (result.has(Trait.VALUE) || result.has(Trait.INTEGER))
        && !result.name().equals("void")
        && !method.isConstructor();
  }

  private final class Search {
    private final Set<FieldFacts> reads = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<FieldFacts, Object> writes = new IdentityHashMap<>();
    private final Set<Callee> called = new HashSet<>();
    private final List<Body> bodies = new ArrayList<>();
    private final Map<Integer, Object> constants = new HashMap<>();
    private boolean varies;

    Footprint from(Body start) {
      bodies.add(start);
      for (int i = 0; i < bodies.size(); i++) {
        constants.clear();
        scan(bodies.get(i).main().ops());
        for (Routine lambda : bodies.get(i).lambdas()) {
          scan(lambda.ops());
        }
      }
      return new Footprint(start, reads, writes, varies, isSmall(start.main().ops()));
    }

    private void scan(List<Op> ops) {
      for (Op op : ops) {
        if (op instanceof Op.Define define && define.constant() != null) {
          constants.put(define.target(), define.constant());
        } else if (op instanceof Op.Load load && load.field() != null) {
          reads.add(load.field());
        } else if (op instanceof Op.Store store && store.field() != null) {
          Object value = constants.getOrDefault(store.value().register(), Footprint.ANY_VALUE);
          Object earlier = writes.getOrDefault(store.field(), value);
          writes.put(store.field(), earlier.equals(value) ? value : Footprint.ANY_VALUE);
        } else if (op instanceof Op.Call call) {
          call(call.callee());
        } else if (op instanceof Op.Loop loop) {
          scan(loop.head());
          scan(loop.body());
        } else if (op instanceof Op.Try statement) {
          scan(statement.body());
          for (Op.Handler handler : statement.handlers()) {
            scan(handler.body());
          }
          scan(statement.cleanup());
        } else if (op instanceof Op.Unresolved) {
          varies = true;
        }
      }
    }

    private void call(Callee callee) {
      // A constructor writes to an object that nobody has asked about yet.
      if (callee.isConstructor() || !called.add(callee)) {
        return;
      }
      Body body = bodies.size() < MAX_BODIES ? program.bodyOf(callee) : null;
      if (body != null) {
        bodies.add(body);
      } else {
        varies |= givesValue(callee) && !isQuery(callee);
      }
    }
  }

  private static boolean isSmall(List<Op> ops) {
    for (Op op : ops) {
      if (op instanceof Op.Loop
          || op instanceof Op.Try
          || op instanceof Op.Bind
          || op instanceof Op.Unresolved) {
        return false;
      }
    }
    return ops.size() <= SMALL;
  }
}
