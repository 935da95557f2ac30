package dev.tenure.checks.differential;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;

/** See docs/differential-test.md. */
@EnabledForJreRange(minVersion = 25)
class DifferentialTest {
  private static final long FIRST = Long.getLong("tenure.differential.first", 1);
  private static final int COUNT = Integer.getInteger("tenure.differential.programs", 400);

  private static final int BATCH = 500;
  private static final int MOST_SHRUNK = 5;

  @Test
  void theChecksAgreeWithCheckedMode() {
    List<Verdict> verdicts = new ArrayList<>();
    for (int done = 0; done < COUNT; done += BATCH) {
      verdicts.addAll(Judge.REAL.judge(programs(FIRST + done, Math.min(BATCH, COUNT - done))));
    }
    System.out.println(figures(verdicts));

    List<Verdict> wrong = verdicts.stream().filter(Verdict::disagrees).toList();
    List<Verdict> unknown = wrong.stream().filter(each -> !KnownLimits.explain(each)).toList();
    if (!unknown.isEmpty()) {
      fail(report(Judge.REAL, unknown));
    }
    if (COUNT >= 200) {
      assertThat(verdicts.stream().filter(Verdict::traps).count())
          .as("programs that trap")
          .isBetween(COUNT * 4L / 10, COUNT * 6L / 10);
    }
  }

  @Test
  void withoutTheChecksATrapIsAMissAndIsShrunk() {
    Judge blind = new Judge(List.of("HandleEquality"));
    List<Verdict> trapping = blind.judge(programs(1, 10)).stream().filter(Verdict::traps).toList();
    assertThat(trapping).isNotEmpty().allMatch(each -> each.kind() == Verdict.Kind.MISSED);

    Verdict first = trapping.get(0);
    String report = report(blind, List.of(first));
    assertThat(report).contains("seed " + first.program().seed() + ": MISSED", " traps ", "class ");
    assertThat(report.lines().count()).isLessThan(first.report().lines().count());
  }

  @Test
  void anErrorInAProgramThatNeverTrapsIsAFalseError() {
    String keeper =
        """
        class Main1 {
        static MemorySegment kept;
        static void run(FrameAllocator frame) { kept = frame.allocateOrThrow(16); }
        }
        """;
    Program program = new Program(0, List.of(new Code(0, keeper, List.of())));
    assertThat(Judge.REAL.judge(List.of(program)))
        .extracting(Verdict::kind)
        .containsExactly(Verdict.Kind.FALSE_ERROR);
  }

  @Test
  void aSeedAlwaysGivesTheSameProgram() {
    assertThat(programs(1, 50)).isEqualTo(programs(1, 50));
    assertThat(programs(1, 50)).extracting(Program::text).doesNotHaveDuplicates();
  }

  private static List<Program> programs(long first, int count) {
    return LongStream.range(first, first + count).mapToObj(Generator::program).toList();
  }

  private static String figures(List<Verdict> verdicts) {
    return "%d programs, %d files, %d lines, %d runs: %s"
        .formatted(
            verdicts.size(),
            verdicts.stream().mapToInt(each -> each.program().classes().size()).sum(),
            verdicts.stream().mapToLong(each -> each.program().text().lines().count()).sum(),
            verdicts.stream().mapToInt(Verdict::runs).sum(),
            verdicts.stream().collect(groupingBy(Verdict::kind, TreeMap::new, counting())));
  }

  private static String report(Judge judge, List<Verdict> wrong) {
    List<Long> seeds = wrong.stream().map(each -> each.program().seed()).toList();
    return Shrinker.shrink(judge, wrong.stream().limit(MOST_SHRUNK).toList()).stream()
        .map(Verdict::report)
        .collect(joining("\n", "The checks and checked mode disagree on " + seeds + "\n", ""));
  }
}
