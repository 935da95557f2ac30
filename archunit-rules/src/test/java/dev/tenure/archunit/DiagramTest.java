package dev.tenure.archunit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DiagramTest {
  private final EngineArchitecture engine = EngineArchitecture.builder().build();

  @Test
  void drawsPhasesSystemsAndData() {
    Fixture game =
        Fixture.compile(
            """
            record Vec(float x, float y) {}
            @Pooled record Bird(Vec position, float urge) {}
            abstract class Each implements GameSystem {
              BirdPool pool;
              public void update(EngineContext c, float dt) { for (BirdRef b : pool) visit(b); }
              abstract void visit(BirdRef b);
            }
            @InPhase(Phase.PHYSICS) class Move extends Each {
              void visit(BirdRef b) { b.setPosition(new Vec(b.urge(), 0)); }
            }
            @InPhase(Phase.AI) class Think extends Each { void visit(BirdRef b) { b.setUrge(b.positionX()); } }
            @InPhase(Phase.AI) @RunsAfter(Think.class) class Sing extends Each { void visit(BirdRef b) {} }
            class Boot {
              Boot(PhaseSystemManager m, BirdPool pool) {
                m.add(Phase.RENDER, (c, dt) -> pool.at(0).position());
                m.add(Phase.valueOf("AUDIO"), Boot::mix);
              }
              static void mix(EngineContext c, float dt) {}
            }
            """);
    String expected =
        """
        flowchart LR
          subgraph p0["PHYSICS"]
            s0["Move"]
          end
          subgraph p1["AI"]
            s1["Sing"]
            s2["Think"]
          end
          subgraph p2["RENDER"]
            s3["lambda in Boot.#60;init#62;()"]
          end
          subgraph p3["no known phase"]
            s4["Boot::mix"]
          end
          p0 ~~~ p1
          p1 ~~~ p2
          p2 ~~~ p3
          s0 -->|"Bird.position"| s2
          s0 -->|"Bird.position"| s3
          s2 -.->|"Bird.urge"| s0
          s2 ==>|"then"| s1
        """;
    assertThat(engine.diagram(game.classes())).isEqualTo(expected);
    assertThat(engine.diagram(game.classesAlone())).isEqualTo(expected);
  }

  @Test
  void aGameWithNoSystemsIsAnEmptyChart() {
    assertThat(engine.diagram(Fixture.compile("class Menu {}").classes()))
        .isEqualTo("flowchart LR\n");
  }

  @Test
  void aNameIsNoMarkdown() {
    Fixture game =
        Fixture.compile(
            """
            @InPhase(Phase.PRE_RENDER) class _Cull_ implements GameSystem { public void update(EngineContext c, float dt) {} }
            """);
    assertThat(engine.diagram(game.classes())).contains("\"#95;Cull#95;\"", "\"PRE_RENDER\"");
  }
}
