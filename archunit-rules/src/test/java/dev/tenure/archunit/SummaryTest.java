package dev.tenure.archunit;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import org.junit.jupiter.api.Test;

/** What the rules say of an engine that they have been told little about. */
class SummaryTest {
  private static final JavaClasses FOREIGN =
      Fixture.compile(
              """
              abstract class Job { abstract void update(); }
              class Think extends Job { void update() {} }
              class Draw extends Job { void update() {} }
              class Scheduler {
                final List<Job> jobs = new ArrayList<>();
                void add(Job job) { jobs.add(job); }
                void frame() { jobs.forEach(Job::update); }
              }
              class Console { void step(Job job) { job.update(); } }
              class Main {
                public static void main(String[] args) {
                  Scheduler scheduler = new Scheduler();
                  scheduler.add(new Think());
                  scheduler.add(new Draw());
                  scheduler.frame();
                }
              }
              """)
          .classes();

  private final EngineArchitecture withJobs =
      EngineArchitecture.builder().role(Role.SYSTEM, "game.Job").build();

  @Test
  void withNoRolesEveryRuleSaysThatItHadNothingToLookAt() {
    String summary = EngineArchitecture.builder().build().summary(FOREIGN);
    assertThat(summary).contains("  ENTRY_POINT: 1 class (game.Main)\n", "  SYSTEM: nothing\n");
    assertThat(summary.lines().filter(line -> line.endsWith("(): nothing to look at"))).hasSize(8);
    assertThat(Role.values()).allMatch(role -> summary.contains("  " + role + ": "));
  }

  @Test
  void itCountsWhatARoleMatchedAndARuleExamined() {
    assertThat(withJobs.summary(FOREIGN))
        .contains(
            "  SYSTEM: 3 classes (game.Draw, game.Job, game.Think)\n",
            "  phaseOrder(): examined 2 systems; 1 violation\n",
            "  contextAccess(): nothing to look at\n");
  }

  @Test
  void theSchedulerIsALikelyManagerAndOnlyTheOtherCallerAViolation() {
    assertThat(withJobs.summary(FOREIGN)).contains("MANAGER: nothing; likely game.Scheduler");
    assertThat(Twins.violations(withJobs.allRules(), FOREIGN))
        .singleElement()
        .asString()
        .startsWith("game.Console.step(Job) runs a system");
  }

  @Test
  void aMisspeltNameIsShownBesideTheRulesThatNeedIt() {
    assertThat(EngineArchitecture.builder().role(Role.SYSTEM, "game.Jbo").build().summary(FOREIGN))
        .contains("phaseOrder(): cannot run. 'game.Jbo', given for SYSTEM, matches nothing");
  }
}
