package dev.tenure.archunit.internal.program;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Links each operand in one routine to the sites that made it, through locals and casts. */
final class Values {
  private final Map<Site, List<List<Site>>> operands = new HashMap<>();
  private final Map<Site, List<Use>> uses = new HashMap<>();

  Values(Routine routine, MethodNode method) {
    Map<AbstractInsnNode, Site> sites = new HashMap<>();
    routine.parameters().forEach(site -> sites.put(site.instruction(), site));
    routine.sites().forEach(site -> sites.put(site.instruction(), site));
    Frame<SourceValue>[] frames;
    try {
      frames =
          new Analyzer<>(new Tracer(routine.parameters()))
              .analyze(routine.owner().replace('.', '/'), method);
    } catch (AnalyzerException e) {
      throw new IllegalStateException("The bytecode of " + routine + " is not valid", e);
    }
    for (Site site : routine.sites()) {
      Frame<SourceValue> frame = frames[site.index()];
      int count = frame == null ? 0 : site.operandCount();
      List<List<Site>> all = new ArrayList<>(count);
      for (int position = 0; position < count; position++) {
        List<Site> makers =
            frame.getStack(frame.getStackSize() - count + position).insns.stream()
                .map(sites::get)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingInt(Site::index))
                .toList();
        all.add(makers);
        for (Site maker : makers) {
          uses.computeIfAbsent(maker, unused -> new ArrayList<>())
              .add(new Use(site, position, null));
        }
      }
      operands.put(site, all);
    }
  }

  List<Site> operand(Site site, int position) {
    List<List<Site>> all = operands.getOrDefault(site, List.of());
    return position < all.size() ? all.get(position) : List.of();
  }

  List<Use> uses(Site maker) {
    return uses.getOrDefault(maker, List.of());
  }

  private static final class Tracer extends SourceInterpreter {
    private final List<Site> parameters;
    private int next;

    Tracer(List<Site> parameters) {
      super(Opcodes.ASM9);
      this.parameters = parameters;
    }

    @Override
    public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
      return new SourceValue(type.getSize(), parameters.get(next++).instruction());
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
      return instruction.getOpcode() == Opcodes.CHECKCAST
          ? value
          : super.unaryOperation(instruction, value);
    }
  }
}
