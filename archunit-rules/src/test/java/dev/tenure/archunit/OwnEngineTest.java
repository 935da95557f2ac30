package dev.tenure.archunit;

import org.junit.jupiter.api.Test;

/** An engine with its own types, none of them Tenure's. Its manager and update method are found. */
class OwnEngineTest {
  private static final EngineArchitecture ENGINE =
      EngineArchitecture.builder()
          .role(Role.SUBSYSTEM, "game.Service")
          .role(Role.RUNTIME, "game.Core")
          .role(Role.SYSTEM, "game.Job")
          .role(Role.PHASE, "game.At")
          .build();

  private static final String SHARED =
      """
      @interface Service {}
      enum Stage { INPUT, LOGIC, DRAW }
      @interface At { Stage value(); }
      @interface RunsAfter { Class<?>[] value(); }
      interface Job { void perform(float dt); }
      class Core {
        private final Map<Class<?>, Object> services = new HashMap<>();
        void put(Object service) { services.put(service.getClass(), service); }
        <T> T get(Class<T> type) { return type.cast(services.get(type)); }
        void start() {}
      }
      class Jobs {
        private final List<Job> all = new ArrayList<>();
        void schedule(Job job) { all.add(job); }
        void schedule(Stage stage, Job job) { all.add(job); }
        void frame() { for (Job job : all) job.perform(1); }
      }
      @Service class Audio {}
      @At(Stage.LOGIC) class Think implements Job { public void perform(float dt) {} }
      """;

  private final Twins twins = new Twins(ENGINE.allRules(), SHARED);

  @Test
  void aStaticServiceIsFound() {
    twins.catches(
        """
        class Hud { [[static ## ]] Audio audio; }
        class Main {
          public static void main(String[] args) {
            Core core = new Core(); Jobs jobs = new Jobs();
            core.put(new Audio()); jobs.schedule(new Think());
            core.start(); jobs.frame();
          }
        }
        """,
        "game.Hud.audio");
  }

  @Test
  void aSecondServiceIsFound() {
    twins.catches(
        """
        class Hud { Object audio(Core c) { return [[new Audio() ## c.get(Audio.class)]].toString(); } }
        class Main {
          public static void main(String[] args) {
            Core core = new Core(); Jobs jobs = new Jobs();
            core.put(new Audio()); jobs.schedule(new Think());
            core.start(); jobs.frame();
          }
        }
        """,
        "game.Hud.audio(Core) constructs");
  }

  @Test
  void aJobWithNoStageIsFound() {
    twins.catches(
        """
        class Draw implements Job { public void perform(float dt) {} }
        class Main {
          public static void main(String[] args) {
            Core core = new Core(); Jobs jobs = new Jobs();
            core.put(new Audio()); jobs.schedule(new Think());
            jobs.schedule([[ ## Stage.DRAW,]] new Draw()); core.start(); jobs.frame();
          }
        }
        """,
        "game.Draw is a system with no phase");
  }

  @Test
  void stagesAreOrderedAsDeclared() {
    twins.catches(
        """
        @RunsAfter(Think.class) class Poll implements Job { public void perform(float dt) {} }
        class Main {
          public static void main(String[] args) {
            Core core = new Core(); Jobs jobs = new Jobs();
            core.put(new Audio()); jobs.schedule(new Think());
            jobs.schedule(Stage.[[INPUT ## DRAW]], new Poll()); core.start(); jobs.frame();
          }
        }
        """,
        "later phase LOGIC");
  }

  @Test
  void aStageMayComeFromAMethod() {
    twins.catches(
        """
        abstract class Staged implements Job {
          final Stage stage;
          Staged(Stage stage) { this.stage = stage; }
          Stage stage() { return stage; }
          public void perform(float dt) {}
        }
        class Draw extends Staged { Draw() { super(Stage.DRAW); } }
        @RunsAfter(Think.class) class Poll extends Staged { Poll() { super(Stage.[[INPUT ## LOGIC]]); } }
        class Main {
          public static void main(String[] args) {
            Core core = new Core(); Jobs jobs = new Jobs();
            core.put(new Audio()); jobs.schedule(new Think());
            jobs.schedule(new Poll()); jobs.schedule(new Draw()); core.start(); jobs.frame();
          }
        }
        """,
        "game.Poll (INPUT)");
  }

  @Test
  void aDirectCallIsFound() {
    twins.catches(
        """
        class Cheat { void go(Think think) { [[think.perform(1); ## ]] } }
        class Main {
          public static void main(String[] args) {
            Core core = new Core(); Jobs jobs = new Jobs();
            core.put(new Audio()); jobs.schedule(new Think());
            core.start(); jobs.frame();
          }
        }
        """,
        "game.Think.perform()");
  }

  @Test
  void anUnscheduledJobIsFound() {
    twins.catches(
        """
        @At(Stage.DRAW) class Draw implements Job { public void perform(float dt) {} }
        class Main {
          public static void main(String[] args) {
            Core core = new Core(); Jobs jobs = new Jobs();
            core.put(new Audio()); jobs.schedule(new Think());
            Draw draw = new Draw(); [[ ## jobs.schedule(draw);]] core.start(); jobs.frame();
          }
        }
        """,
        "game.Draw is constructed but never registered");
  }

  @Test
  void aSchedulerThatNeverRunsIsFound() {
    twins.catches(
        """
        class Main {
          public static void main(String[] args) {
            Core core = new Core(); Jobs jobs = new Jobs();
            core.put(new Audio()); jobs.schedule(new Think());
            core.start(); [[ ## jobs.frame();]]
          }
        }
        """,
        "game.Jobs is never ticked");
  }

  @Test
  void aCoreThatNeverStartsIsFound() {
    twins.catches(
        """
        class Main {
          public static void main(String[] args) {
            Core core = new Core(); Jobs jobs = new Jobs();
            core.put(new Audio()); jobs.schedule(new Think());
            [[ ## core.start();]] jobs.frame();
          }
        }
        """,
        "game.Core is never started");
  }

  @Test
  void anOverloadIsNoUpdate() {
    twins.catches(
        """
        @At(Stage.DRAW) class Draw implements Job { public void perform(float dt) {} void perform(String command) {} }
        class Main {
          public static void main(String[] args) {
            Core core = new Core(); Jobs jobs = new Jobs();
            core.put(new Audio()); jobs.schedule(new Think());
            Draw draw = new Draw(); jobs.schedule(draw); draw.perform([[1f ## "wireframe"]]);
            core.start(); jobs.frame();
          }
        }
        """,
        "game.Draw.perform()");
  }

  @Test
  void notEveryStartStartsTheRuntime() {
    new Twins(EngineArchitecture.builder().role(Role.RUNTIME, "game.Host").build().wiring(), "")
        .catches(
            """
            class Host { void run() {} void startRecording() {} [[void startUp() {} ## ]] }
            class Main { public static void main(String[] args) { new Host().run(); } }
            """,
            "game.Host is never started",
            "startUp()");
  }

  @Test
  void aPhaseMayBeANumber() {
    new Twins(
            EngineArchitecture.builder()
                .role(Role.SYSTEM, "game.Job")
                .role(Role.PHASE, "game.Order")
                .build()
                .phaseOrder(),
            "")
        .catches(
            """
            @interface Order { int value(); }
            interface Job { void update(); }
            [[ ## @Order(1)]] class Think implements Job { public void update() {} }
            """,
            "game.Think is a system with no phase");
  }
}
