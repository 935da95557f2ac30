package dev.tenure.archunit;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;

/**
 * Where frame code begins and ends, and how it is reported. {@link MeasuredGarbageTest} has more.
 */
class NoGarbageInFramesTest {
  private static final EngineArchitecture ENGINE = EngineArchitecture.builder().build();
  private static final String IMPORTS = "import dev.tenure.lifetime.*;\n";

  private final Twins twins = new Twins(ENGINE.noGarbageInFrames(), "class Vec { float x; }");

  @Test
  void anUpdateIsFrameCodeAndTheMessageSaysWhatToDo() {
    assertThat(
            twins.violationsOfWrongTwin(
                """
                class Move implements GameSystem {
                  Object kept = new Vec();

                  public void update(EngineContext context, float dt) {
                    step();
                  }

                  void step() {
                    kept = [[new Vec() ## null]];
                  }
                }
                """))
        .containsExactly(
            "game.Move.step() allocates a new game.Vec, by Move.update() -> Move.step(), in"
                + " (Game.java:9). That is garbage in each frame that gets there. Keep one in a"
                + " field and reuse it, take it from a pool, or accept it with @AllowsGarbage.");
  }

  @Test
  void soAreALambdaSystemAndAModulesUpdate() {
    assertThat(
            twins.violationsOf(
                """
                class Mod implements GameModule {
                  Object kept;

                  public void load(EngineContext context) {
                    kept = new Vec();
                    context.subsystem(PhaseSystemManager.class).add(Phase.AI, (c, dt) -> kept = new int[1]);
                  }

                  public void update(float dt) {
                    kept = new long[1];
                  }
                }
                """))
        .satisfiesExactly(
            line ->
                assertThat(line).contains("Mod.load(EngineContext) allocates a new array (int[])"),
            line -> assertThat(line).contains("Mod.update(float) allocates a new array (long[])"));
  }

  @Test
  void anAllocationIsReportedOnceWithTheShortestChain() {
    twins.catches(
        IMPORTS
            + """
            class Mixer {
              @NoGarbage void far() { middle(); }
              void middle() { make(); }
              @NoGarbage void near() { make(); make(); }
              Object make() { return [[new Vec() ## this]]; }
            }
            """,
        "by Mixer.near() -> Mixer.make(),");
  }

  @Test
  void anOverrideKeepsThePromise() {
    twins.catches(
        IMPORTS
            + """
            interface Voice { [[@NoGarbage ## ]] Object mix(); }
            class Sine implements Voice { public Object mix() { return new float[64]; } }
            """,
        "game.Sine.mix()");
  }

  @Test
  void soDoALambdaAndAnInheritedMethod() {
    assertThat(
            twins.violationsOf(
                IMPORTS
                    + """
                    interface Voice { @NoGarbage Object mix(); }
                    class Base { public Object mix() { return new float[64]; } }
                    class Sine extends Base implements Voice {}
                    class Synth { Voice noise() { return () -> new short[64]; } }
                    """))
        .map(line -> line.substring(0, line.indexOf('(')))
        .containsExactly("game.Base.mix", "game.Synth.noise");
  }

  @Test
  void anAbstractMethodAcceptsTheGarbageOfCallsToIt() {
    twins.catches(
        IMPORTS
            + """
            interface Loader { [[ ## @AllowsGarbage("once for each level")]] Object load(); }
            class Disk implements Loader { public Object load() { return new Vec(); } }
            class Level { @NoGarbage void tick(Loader loader) { loader.load(); } }
            """,
        "game.Disk.load()");
  }

  @Test
  void aVirtualCallReachesEachImplementationAndLambda() {
    assertThat(
            twins.violationsOf(
                IMPORTS
                    + """
                    interface Brain { Object think(); }
                    class Slow implements Brain { public Object think() { return new Vec(); } }
                    class Other { public Object think() { return new Vec(); } }
                    class Level {
                      Brain spare() { return () -> new int[1]; }
                      @NoGarbage void tick(Brain brain) { brain.think(); }
                    }
                    """))
        .satisfiesExactly(
            line -> assertThat(line).startsWith("game.Level.spare()"),
            line -> assertThat(line).startsWith("game.Slow.think()"));
  }

  @Test
  void acceptedGarbageCoversCalleesAndLambdasButNotOtherCallers() {
    twins.catches(
        IMPORTS
            + """
            class Level {
              Runnable later;
              @NoGarbage void tick() { load(); later.run(); [[make(); ## ]] }
              @AllowsGarbage("once for each level") void load() { make(); later = () -> new int[1].clone(); }
              Object make() { return new Vec(); }
            }
            """,
        "by Level.tick() -> Level.make(),");
  }

  @Test
  void acceptingNeedsAReason() {
    twins.catches(
        IMPORTS + "class Level { @AllowsGarbage(\"[[ ##rare]]\") void load() {} }",
        "game.Level.load() has @AllowsGarbage with no reason");
  }

  @Test
  void eachCallOfALibraryIsAReportOfItsOwn() {
    assertThat(
            twins.violationsOf(
                IMPORTS
                    + """
                    class Ship {
                      com.badlogic.gdx.math.Vector2 at;
                      @NoGarbage float aim() { return at.cpy().nor().x; }
                      @NoGarbage float steer() { return at.cpy().len(); }
                    }
                    """))
        .satisfiesExactly(
            line -> assertThat(line).contains("Ship.aim() -> Vector2.cpy(), in (Game.java:4)"),
            line -> assertThat(line).contains("Ship.steer() -> Vector2.cpy(), in (Game.java:5)"));
  }

  @Test
  void oneExpressionIsOneReport() {
    assertThat(
            twins.violationsOf(
                IMPORTS
                    + """
                    class Hud {
                      List<String> names;
                      @NoGarbage Object a(Vec v) { return "at " + v; }
                      @NoGarbage Object b(int n) { return new StringBuilder().append("n").append(n).toString(); }
                      @NoGarbage Object c() { return new ArrayList<>(names); }
                      @NoGarbage void d() { for (String name : names) name.length(); }
                      @NoGarbage Object e() { return Phase.values(); }
                    }
                    """))
        .satisfiesExactly(
            line -> assertThat(line).contains("a string by concatenation"),
            line -> assertThat(line).contains("a string by concatenation"),
            line -> assertThat(line).contains("a new java.util.ArrayList"),
            line -> assertThat(line).contains("an iterator with List.iterator()", "Loop by index"),
            line -> assertThat(line).contains("an array with Phase.values()"));
  }

  @Test
  void aSpawnIsNoSetUp() {
    assertThat(
            twins.violationsOf(
                IMPORTS
                    + """
                    class Gun {
                      final List<Vec> bullets = new ArrayList<>();
                      boolean firing;
                      int cooldown;
                      int delay;
                      void press() { firing = true; }
                      @NoGarbage void onRequest() { if (firing) { firing = false; bullets.add(new Vec()); } }
                      @NoGarbage void onTime() { if (--cooldown < 0) { cooldown = delay; bullets.add(new Vec()); } }
                      @NoGarbage void topUp() { if (bullets.size() < 9) bullets.add(new Vec()); }
                      @NoGarbage void expire() { bullets.remove(0); }
                    }
                    """))
        .hasSize(3);
  }

  @Test
  void aLoopThatNeverEndsIsNotOnItsWayToAThrow() {
    twins.catches(
        IMPORTS
            + "class Loop { Object o; @NoGarbage void run() { while (true) o = [[new Vec() ##"
            + " this]]; } }",
        "game.Loop.run()");
  }

  @Test
  void thePresetsAddTheirCallbacks() {
    JavaClasses game =
        Fixture.compile(
                """
                import com.badlogic.gdx.graphics.g2d.Batch;
                import com.badlogic.gdx.scenes.scene2d.*;
                import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
                class Play extends com.badlogic.gdx.ScreenAdapter {
                  Stage stage;
                  Object kept;
                  public void show() {
                    stage = new Stage();
                    stage.addListener(new ClickListener() {
                      public void clicked(InputEvent event, float x, float y) { kept = new Object(); }
                    });
                  }
                  public void render(float dt) { stage.act(dt); stage.draw(); kept = new int[1]; }
                  @dev.tenure.lifetime.NoGarbage void enter(Hero hero) { stage.addActor(hero); }
                  public void render(String overload) { kept = new Object(); }
                }
                class Hero extends Actor {
                  public void act(float dt) { super.act(dt); setUserObject(new int[1]); }
                  public void draw(Batch batch, float alpha) { setUserObject(new int[1]); }
                  protected void setStage(Stage stage) { setUserObject(new Object()); }
                }
                class App extends com.jme3.app.SimpleApplication {
                  Object kept;
                  public void simpleInitApp() { kept = new Object(); }
                  public void simpleUpdate(float dt) { kept = new int[1]; }
                }
                """)
            .classes();
    ENGINE.noGarbageInFrames().check(game);
    List<String> found =
        Twins.violations(
            EngineArchitecture.builder().libGdx().jMonkeyEngine().build().noGarbageInFrames(),
            game);
    assertThat(found)
        .map(line -> line.substring(0, line.indexOf('(')))
        .containsExactly(
            "game.App.simpleUpdate", "game.Hero.act", "game.Hero.draw", "game.Play.render");
  }

  @Test
  void thePressOfAKeyIsAnEventButHoldingItIsNot() {
    assertThat(
            twins.violationsOf(
                IMPORTS
                    + """
                    import com.badlogic.gdx.Input;
                    abstract class Menu {
                      Input in;
                      Object kept;
                      abstract boolean wantsBack();
                      boolean wantsFire() { return in.justTouched() || in.isKeyPressed(1); }
                      @NoGarbage void pressed() { if (in.isKeyJustPressed(1)) kept = new Vec(); }
                      @NoGarbage void back() { if (wantsBack()) kept = new Vec(); }
                      @NoGarbage void held() { if (in.isKeyPressed(1)) kept = new Vec(); }
                      @NoGarbage void fire() { if (wantsFire()) kept = new Vec(); }
                      @NoGarbage void idle() { if (!in.justTouched()) kept = new Vec(); }
                    }
                    class Options extends Menu {
                      boolean wantsBack() { return in.justTouched() || in.isKeyJustPressed(2); }
                    }
                    """))
        .map(line -> line.substring(0, line.indexOf('(')))
        .containsExactly("game.Menu.fire", "game.Menu.held", "game.Menu.idle");
  }

  @Test
  void theWayToAnotherScreenIsSilentUnlessEachFrameTakesIt() {
    assertThat(
            twins.violationsOf(
                IMPORTS
                    + """
                    import com.badlogic.gdx.*;
                    class Scores extends ScreenAdapter { Scores(String text) {} }
                    interface Exit { void take(); }
                    class Race {
                      Game game;
                      Screen menu;
                      int lap;
                      Object kept;
                      final Exit exit = () -> game.setScreen(menu);
                      void push(Screen screen) { if (lap > 0) game.setScreen(screen); }
                      void finish() { push(new Scores("lap " + lap)); }
                      @NoGarbage void won() { if (lap == 3) { kept = new Vec(); finish(); } }
                      @NoGarbage void lost() { if (lap < 0) { kept = new Vec(); exit.take(); } }
                      @NoGarbage void perhaps() { if (lap == 2) { kept = new Vec(); push(menu); } }
                      @NoGarbage void always() { new Scores("").render(0); }
                    }
                    """))
        .map(line -> line.substring(0, line.indexOf('(')))
        .containsExactly("game.Race.always", "game.Race.perhaps");
  }

  @Test
  void onlyTheStrictRuleReportsRefsHandlesAndViews() {
    JavaClasses game =
        Fixture.compile(
                """
                @Pooled(capacity = 8) record Spark(float life) {}
                class Burn implements GameSystem {
                  SparkPool pool;
                  public void update(EngineContext context, float dt) {
                    for (SparkRef spark : pool) spark.setLife(spark.life() - dt);
                    SparkHandle handle = pool.allocate(new Spark(1));
                    if (pool.isValid(handle)) pool.get(handle).setLife(2);
                    pool.free(handle);
                  }
                }
                """)
            .classes();
    ENGINE.noGarbageInFrames().check(game);
    assertThat(Twins.violations(ENGINE.noGarbageInFramesStrict(), game))
        .allMatch(line -> line.startsWith("game.Burn.update") && line.contains("pool.cursor()"))
        .map(line -> line.replaceAll(".* allocates (.*?)(,| in ).*", "$1"))
        .containsExactlyInAnyOrder(
            "an iterator",
            "a new game.SparkRef",
            "a new game.SparkRef",
            "a new game.SparkHandle",
            "a new game.Spark");
  }

  @Test
  void aCursorPassesTheStrictRule() {
    new Twins(ENGINE.noGarbageInFramesStrict(), "")
        .passes(
            """
            @Pooled(capacity = 8) record Spark(float life) {}
            class Burn implements GameSystem {
              final SparkPool pool = new SparkPool();
              final SparkPool.Cursor each = pool.cursor();
              final SparkPool.Cursor other = pool.cursor();
              public void update(EngineContext context, float dt) {
                for (var spark : each) {
                  spark.setLife(spark.life() - dt);
                  if (spark.life() < 0) each.free();
                }
                var fresh = other.allocate();
                if (fresh != null) other.get(fresh.toHandleBits()).setLife(1);
              }
            }
            """);
  }

  @Test
  @EnabledForJreRange(minVersion = 25, disabledReason = "Off-heap memory needs Java 25")
  void soDoesAStructsCursorThoughItMakesViewsInCheckedMode() {
    JavaClasses game =
        Fixture.compile(
                IMPORTS
                    + """
                    import dev.tenure.memory.*;
                    @Struct record Sprite(float x) {}
                    class Batch {
                      final SpriteView.Cursor sprites = new SpriteView.Cursor();
                      final MemoryCursor blocks = new MemoryCursor();
                      FrameAllocator frame;
                      @NoGarbage void cursors() {
                        sprites.allocateOrThrow(frame).setX(1);
                        frame.allocate(blocks, 8);
                      }
                      @NoGarbage void scope() { frame.push().close(); }
                      @NoGarbage void segment() { frame.allocate(8); }
                      @NoGarbage void view() { SpriteView.allocateOrThrow(frame).setX(1); }
                    }
                    """)
            .classes();
    ENGINE.noGarbageInFrames().check(game);
    assertThat(Twins.violations(ENGINE.noGarbageInFramesStrict(), game))
        .allMatch(line -> line.contains("Keep a cursor"))
        .map(line -> line.substring(0, line.indexOf('(')))
        .containsExactly("game.Batch.scope", "game.Batch.segment", "game.Batch.view");
  }

  @Test
  void aLibrarysWarningsAndMissesAreSilentButTheGamesOwnLoadsAreNot() {
    assertThat(
            twins.violationsOf(
                IMPORTS
                    + """
                    import com.jme3.material.Material;
                    class Glow {
                      com.jme3.asset.AssetManager assets;
                      Material material;
                      boolean hit;
                      @NoGarbage void buffer() { com.jme3.util.BufferUtils.createByteBuffer(8); }
                      @NoGarbage void load() { if (hit) material = new Material(assets, "Glow.j3md"); }
                      @NoGarbage void tint() { material.setColor("Color", com.jme3.math.ColorRGBA.Red); }
                    }
                    """))
        .map(line -> line.substring(0, line.indexOf('(')))
        .containsExactly("game.Glow.buffer", "game.Glow.load");
  }

  @Test
  void itIsNotOneOfAllRules() {
    new Twins(ENGINE.allRules(), "")
        .passes(IMPORTS + "class Mixer { @NoGarbage Object mix() { return new int[1]; } }");
  }
}
