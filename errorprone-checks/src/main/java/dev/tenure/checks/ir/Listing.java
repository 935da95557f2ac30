package dev.tenure.checks.ir;

import dev.tenure.checks.contract.Callee;
import dev.tenure.checks.contract.FieldFacts;
import dev.tenure.checks.contract.TypeFacts;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The instructions of a body as numbered lines of text. */
public final class Listing {
  private final Body body;
  private final StringBuilder text = new StringBuilder();
  private final IdentityHashMap<Op, Integer> numbers = new IdentityHashMap<>();
  private final Set<Callee> callees = new LinkedHashSet<>();

  public Listing(Body body) {
    this.body = body;
    list(body.main().ops(), "");
    for (int i = 0; i < body.lambdas().size(); i++) {
      Routine lambda = body.lambdas().get(i);
      heading("", "lambda " + (i + 1) + " (" + registers(lambda.parameters()) + ")", lambda.ops());
    }
  }

  public String text() {
    return text.toString();
  }

  /** The number of an instruction's line, or 0 if it belongs to another body. */
  public int numberOf(Op op) {
    return numbers.getOrDefault(op, 0);
  }

  /** The methods that the instructions call, in order. */
  public Set<Callee> callees() {
    return callees;
  }

  /** As {@code Pool.free}. */
  public static String nameOf(Callee callee) {
    return simple(callee.owner()) + "." + callee.name();
  }

  private static String simple(TypeFacts type) {
    return type.name().substring(type.name().lastIndexOf('.') + 1);
  }

  private void list(List<Op> ops, String indent) {
    for (Op op : ops) {
      if (op instanceof Op.Loop loop) {
        heading(indent, "loop test", loop.head());
        heading(indent, "loop body", loop.body());
      } else if (op instanceof Op.Try statement) {
        heading(indent, "try", statement.body());
        for (Op.Handler handler : statement.handlers()) {
          heading(indent, "catch " + register(handler.register()), handler.body());
        }
        heading(indent, "finally", statement.cleanup());
      } else {
        numbers.put(op, numbers.size() + 1);
        text.append(
            String.format(Locale.ROOT, "%4d  %s%s\n", numbers.size(), indent, describe(op)));
      }
    }
  }

  private void heading(String indent, String title, List<Op> ops) {
    if (!ops.isEmpty()) {
      text.append("      ").append(indent).append(title).append('\n');
      list(ops, indent + "  ");
    }
  }

  private String describe(Op op) {
    if (op instanceof Op.Define define) {
      Object value =
          define.constant() != null
              ? define.constant()
              : lower(define.origin()) + " " + simple(body.types().get(define.target()));
      return set(define.target()) + value;
    } else if (op instanceof Op.Move move) {
      return set(move.target()) + register(move.source());
    } else if (op instanceof Op.Compute compute) {
      String right =
          compute.operator() == Op.Operator.INSTANCE_OF
              ? simple(body.types().get(compute.right()))
              : register(compute.right());
      return set(compute.target())
          + lower(compute.operator())
          + " "
          + register(compute.left())
          + (compute.operator() == Op.Operator.NOT ? "" : ", " + right);
    } else if (op instanceof Op.Load load) {
      return set(load.target()) + place(load.base(), load.field(), load.key());
    } else if (op instanceof Op.Store store) {
      return place(store.base(), store.field(), store.key())
          + " = "
          + register(store.value().register());
    } else if (op instanceof Op.Touch touch) {
      return "touch " + register(touch.value().register());
    } else if (op instanceof Op.Call call) {
      callees.add(call.callee());
      Operand receiver = call.receiver();
      return set(call.target())
          + "call "
          + nameOf(call.callee())
          + "("
          + operands(call.arguments())
          + ")"
          + (receiver == null ? "" : " on " + register(receiver.register()));
    } else if (op instanceof Op.Unresolved unresolved) {
      return set(unresolved.target())
          + "unresolved "
          + unresolved.name()
          + "("
          + operands(unresolved.operands())
          + ")";
    } else if (op instanceof Op.Bind bind) {
      return "bind "
          + register(bind.target())
          + " to "
          + (bind.method() != null
              ? nameOf(bind.method())
              : "lambda " + (body.lambdas().indexOf(bind.lambda()) + 1));
    }
    return control(op);
  }

  private String control(Op op) {
    if (op instanceof Op.Jump jump) {
      String test = jump.when() ? " if " : " unless ";
      return "jump to L"
          + jump.label()
          + (jump.condition() == Op.NONE ? "" : test + register(jump.condition()));
    } else if (op instanceof Op.Label label) {
      return "L" + label.label() + ":";
    } else if (op instanceof Op.Exit exit) {
      return (exit.thrown() ? "throw" : "return")
          + (exit.value() == null ? "" : " " + register(exit.value().register()));
    }
    return "lock";
  }

  private static String lower(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private String set(int target) {
    return target == Op.NONE ? "" : register(target) + " = ";
  }

  private String place(Operand base, @Nullable FieldFacts field, int key) {
    return register(base.register())
        + (field != null ? "." + field.name() : "[" + (key == Op.NONE ? "" : register(key)) + "]");
  }

  private String operands(List<Operand> operands) {
    return registers(operands.stream().map(Operand::register).toList());
  }

  private String registers(List<Integer> registers) {
    return String.join(", ", registers.stream().map(this::register).toList());
  }

  private String register(int register) {
    String name = body.names().get(register);
    return register == Body.UNKNOWN ? "?" : name.isEmpty() ? "r" + register : name;
  }
}
