package dev.tenure.checks.differential;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes code out of programs for as long as each keeps its kind of verdict. */
final class Shrinker {
  private static final Pattern NAME = Pattern.compile("\\b[A-Za-z]+\\d+\\b");
  private static final int NO_BLOCK = -1;

  /** Replaces some code by one of its blocks, or by nothing. */
  private record Cut(int id, int block) {}

  private Verdict best;
  private boolean finished;

  /** Cuts that each kept the verdict, and are yet to be tried together. */
  private List<Cut> promising = List.of();

  private final Map<Program, Cut> trials = new LinkedHashMap<>();

  private Shrinker(Verdict start) {
    this.best = start;
  }

  /** Shrinks programs of different seeds side by side, because each round costs a JVM. */
  static List<Verdict> shrink(Judge judge, List<Verdict> verdicts) {
    List<Shrinker> all = verdicts.stream().map(Shrinker::new).toList();
    for (List<Shrinker> busy = all; !busy.isEmpty(); ) {
      List<Program> trials = busy.stream().flatMap(each -> each.propose().stream()).toList();
      List<Verdict> results = trials.isEmpty() ? List.of() : judge.judgeThoseThatCompile(trials);
      busy.forEach(each -> each.learn(results));
      busy = busy.stream().filter(each -> !each.finished).toList();
    }
    return all.stream().map(each -> each.best).toList();
  }

  private Set<Program> propose() {
    trials.clear();
    Program program = best.program();
    for (int count = promising.size(); count > 1; count = count * 2 / 3) {
      trials.put(without(program, promising.subList(0, count)), promising.get(0));
    }
    if (trials.isEmpty()) {
      for (Code code : program.flattened().toList()) {
        int blocks = program.classes().contains(code) ? 0 : code.blocks().size();
        for (int block = NO_BLOCK; block < blocks; block++) {
          Cut cut = new Cut(code.id(), block);
          trials.putIfAbsent(without(program, List.of(cut)), cut);
        }
      }
    }
    trials.keySet().removeIf(trial -> trial.classes().isEmpty() || losesDeclaration(trial));
    return trials.keySet();
  }

  private void learn(List<Verdict> results) {
    List<Verdict> kept =
        results.stream()
            .filter(each -> each.program().seed() == best.program().seed())
            .filter(each -> each.kind() == best.kind())
            .sorted(comparingInt(each -> each.program().text().length()))
            .toList();
    boolean single = promising.size() <= 1;
    finished = single && kept.isEmpty();
    promising = single ? kept.stream().map(each -> trials.get(each.program())).toList() : List.of();
    best = kept.isEmpty() ? best : kept.get(0);
  }

  /** Spares javac most trials that cannot compile: a name is declared where it first stands. */
  private boolean losesDeclaration(Program trial) {
    Map<String, Integer> declarations = new HashMap<>();
    List<Code> classes = best.program().classes();
    Stream.concat(classes.stream(), best.program().flattened())
        .forEach(code -> names(code).forEach(name -> declarations.putIfAbsent(name, code.id())));
    classes.forEach(type -> declarations.put(names(type).findFirst().orElseThrow(), type.id()));
    Set<Integer> left = trial.flattened().map(Code::id).collect(toSet());
    return !trial
        .flattened()
        .flatMap(Shrinker::names)
        .map(declarations::get)
        .allMatch(left::contains);
  }

  private static Stream<String> names(Code code) {
    return NAME.matcher(code.text()).results().map(MatchResult::group);
  }

  private static Program without(Program program, List<Cut> cuts) {
    return new Program(program.seed(), without(program.classes(), cuts));
  }

  private static List<Code> without(List<Code> block, List<Cut> cuts) {
    List<Code> rest = new ArrayList<>();
    for (Code code : block) {
      List<List<Code>> blocks = code.blocks().stream().map(inner -> without(inner, cuts)).toList();
      Cut cut = cuts.stream().filter(each -> each.id == code.id()).findFirst().orElse(null);
      if (cut == null) {
        rest.add(new Code(code.id(), code.text(), blocks));
      } else if (cut.block != NO_BLOCK) {
        rest.addAll(blocks.get(cut.block));
      }
    }
    return rest;
  }
}
