package dev.tenure.archunit;

import org.junit.jupiter.api.Test;

class PhaseOrderTest {
  private static final String SHARED =
      """
      abstract class Idle implements GameSystem { public void update(EngineContext c, float dt) {} }
      """;

  private final Twins twins = new Twins(EngineArchitecture.builder().build().phaseOrder(), SHARED);

  @Test
  void aSystemHasAPhase() {
    twins.catches(
        """
        [[ ## @InPhase(Phase.AI)]] class Think extends Idle {}
        """,
        "game.Think is a system with no phase",
        "@InPhase");
  }

  @Test
  void aPhaseMayBeGivenWhenItIsAdded() {
    twins.catches(
        """
        class Think extends Idle {}
        class Move extends Idle {}
        class Boot {
          void boot(PhaseSystemManager m) {
            m.add(Phase.PHYSICS, new Move()); m.add([[ ## Phase.AI,]] new Think());
          }
        }
        """,
        "game.Think is a system with no phase in (Game.java:5)");
  }

  @Test
  void aLambdaNeedsAPhaseToo() {
    twins.catches(
        """
        class Boot { void boot(PhaseSystemManager m) { m.add([[ ## Phase.AI,]] (c, dt) -> {}); } }
        """,
        "A lambda in game.Boot.boot(PhaseSystemManager)");
  }

  @Test
  void aLoopOverAListGivesNoPhase() {
    twins.catches(
        """
        @InPhase(Phase.PHYSICS) class Move extends Idle {}
        [[ ## @InPhase(Phase.AI)]] class Think extends Idle {}
        class Boot { void boot(PhaseSystemManager m) { List.of(new Move(), new Think()).forEach(m::add); } }
        """,
        "game.Think");
  }

  @Test
  void ordinaryWaysToGiveAPhasePass() {
    twins.passes(
        """
        @InPhase(Phase.AI) abstract class Mind extends Idle {}
        class A extends Mind {}
        class B extends Idle {}
        class C extends Idle {}
        class D extends Idle {}
        class E extends Idle {}
        class F extends Idle { F(PhaseSystemManager m) { m.add(Phase.AI, this); } }
        class G extends Idle {}
        class H extends Idle implements Subsystem {}
        class I extends Idle {}
        record Entry(Phase phase, GameSystem system) {}
        class Boot {
          final Map<Phase, List<GameSystem>> byPhase = new EnumMap<>(Phase.class);
          void boot(EngineRuntime r, PhaseSystemManager m) {
            m.add(new A());
            for (GameSystem s : new GameSystem[] {new B()}) m.add(Phase.AI, s);
            Map.<Phase, GameSystem>of(Phase.AI, new C()).forEach(m::add);
            for (Entry e : List.of(new Entry(Phase.AI, new D()))) m.add(e.phase(), e.system());
            byPhase.computeIfAbsent(Phase.AI, p -> new ArrayList<>()).add(new E());
            byPhase.forEach((p, all) -> all.forEach(s -> m.add(p, s)));
            new F(m);
            m.add(Phase.AI, new G()::update);
            r.register(H.class, new H());
            m.add(Phase.AI, r.context().subsystem(H.class));
            BiConsumer<Phase, GameSystem> sink = m::add;
            sink.accept(Phase.AI, new I());
          }
        }
        """);
  }

  @Test
  void onlyTheManagerCallsUpdate() {
    twins.catches(
        """
        @InPhase(Phase.AI) class Think extends Idle {}
        class Loop {
          void frame(Think t, PhaseSystemManager m) { [[t.update(null, 1) ## m.updateAll(1)]]; }
        }
        """,
        "game.Loop.frame",
        "second scheduler");
  }

  @Test
  void norDoesALambda() {
    twins.catches(
        """
        class Loop {
          void frame(List<GameSystem> all) { all.parallelStream().forEach(s -> [[s.update(null, 1) ## s.hashCode()]]); }
        }
        """,
        "game.Loop.frame(List)");
  }

  @Test
  void norDoesAMethodReference() {
    twins.catches(
        """
        class Loop {
          Object frame(GameSystem s) { return (BiConsumer<EngineContext, Float>) [[s::update ## (c, dt) -> {}]]; }
        }
        """,
        "GameSystem.update()");
  }

  @Test
  void aSystemMayCallItsOwnUpdateButNotAnothers() {
    twins.catches(
        """
        @InPhase(Phase.AI) class Group extends Idle {
          GameSystem child;
          public void update(EngineContext c, float dt) { [[child ## super]].update(c, dt); update(1); }
          void update(int overload) {}
        }
        """,
        "game.Group.update");
  }

  @Test
  void runsAfterNamesNoLaterPhase() {
    twins.catches(
        """
        @InPhase(Phase.[[RENDER ## PHYSICS]]) class Draw extends Idle {}
        @InPhase(Phase.AI) @RunsAfter(Draw.class) class Think extends Idle {}
        """,
        "game.Think (AI) is declared @RunsAfter game.Draw, of the later phase RENDER");
  }

  @Test
  void eachCallOfAHelperKeepsItsOwnPhase() {
    twins.catches(
        """
        class Draw extends Idle {}
        @RunsAfter(Draw.class) class Think extends Idle {}
        class Boot {
          void boot(PhaseSystemManager m) {
            addAll(m, Phase.[[RENDER ## PHYSICS]], new Draw());
            addAll(m, Phase.AI, new Think());
          }
          void addAll(PhaseSystemManager m, Phase phase, GameSystem... all) {
            for (GameSystem s : all) add(m, phase, s);
          }
          void add(PhaseSystemManager m, Phase phase, GameSystem s) { m.add(phase, s); }
        }
        """,
        "later phase RENDER");
  }

  @Test
  void runsAfterHasNoCycle() {
    twins.catches(
        """
        @InPhase(Phase.AI) @RunsAfter(B.class) class A extends Idle {}
        @InPhase(Phase.AI) @RunsAfter(C.class) class B extends Idle {}
        @InPhase(Phase.AI) [[@RunsAfter(A.class) ## ]] class C extends Idle {}
        """,
        "cycle, game.A -> game.B -> game.C -> game.A");
  }

  @Test
  void aGameOfLambdasAloneHasSystems() {
    new Twins(twins.rule(), "")
        .catches(
            "class Boot { void boot(PhaseSystemManager m) { m.add([[ ## Phase.AI,]] (c, dt) -> {});"
                + " } }",
            "no phase");
  }

  @Test
  void eachRowOfATableKeepsItsOwnPhase() {
    twins.catches(
        """
        class Draw extends Idle {}
        @RunsAfter(Draw.class) class Think extends Idle {}
        record Row(Phase phase, Supplier<GameSystem> make) {}
        class Boot {
          void boot(PhaseSystemManager m) {
            var rows = List.of(new Row(Phase.[[RENDER ## PHYSICS]], Draw::new), new Row(Phase.AI, Think::new));
            for (Row row : rows) m.add(row.phase(), row.make().get());
          }
        }
        """,
        "later phase RENDER");
  }
}
