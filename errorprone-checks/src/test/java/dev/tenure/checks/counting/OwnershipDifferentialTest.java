package dev.tenure.checks.counting;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** See docs/differential-test.md. */
class OwnershipDifferentialTest {
  private static final long FIRST = Long.getLong("tenure.differential.first", 1);
  private static final int COUNT = Integer.getInteger("tenure.differential.programs", 400);

  private static final int LEAST_PERCENT_FOUND = 85;
  private static final int MOST_SHOWN = 5;

  @Test
  void theChecksAgreeWithTheAllocator() throws Exception {
    List<Verdict> verdicts = Verdict.of(programs(FIRST, COUNT));
    long right = verdicts.stream().filter(each -> each.faults().isEmpty()).count();
    System.out.printf("%d of %d programs are right%n", right, COUNT);
    for (Fault fault : Fault.values()) {
      List<Verdict> faulty =
          verdicts.stream().filter(each -> each.faults().contains(fault)).toList();
      List<Verdict> missed = faulty.stream().filter(each -> !each.predicts(fault)).toList();
      int found = faulty.size() - missed.size();
      System.out.printf("%s: %d of %d found%n", fault, found, faulty.size());
      assertThat(faulty).as("programs with %s", fault).hasSizeGreaterThanOrEqualTo(COUNT / 40);
      assertThat(100 * found)
          .withFailMessage(
              "%s: only %d of %d found%s", fault, found, faulty.size(), shortest(missed.stream()))
          .isGreaterThanOrEqualTo(LEAST_PERCENT_FOUND * faulty.size());
    }
    assertThat(right).as("programs that are right").isGreaterThanOrEqualTo(COUNT / 2);
    assertThat(shortest(verdicts.stream().filter(Verdict::hasFalseFinding)))
        .as("the shortest programs with a false finding")
        .isEmpty();
  }

  @Test
  void aFaultWithNoFindingIsAMiss() throws Exception {
    List<Program> programs =
        List.of(
            program("Leak", "if (flag && count == 2) return; heap.release(block);"),
            program("Use", "heap.release(block); if (flag) block.touch();"),
            program("Twice", "heap.release(block); if (!flag) heap.release(block);"));
    List<Verdict> verdicts =
        Verdict.of(programs.stream().map(OwnershipDifferentialTest::suppressed).toList());
    assertThat(verdicts.stream().map(Verdict::faults))
        .containsExactly(
            Set.of(Fault.LEAK), Set.of(Fault.USE_AFTER_RELEASE), Set.of(Fault.DOUBLE_RELEASE));
    assertThat(verdicts).allMatch(each -> each.faults().stream().noneMatch(each::predicts));
  }

  @Test
  void aFindingThatNoInputBearsOutIsFalse() throws Exception {
    Program program = program("Unreached", "if (count == 1000) return; heap.release(block);");
    assertThat(Verdict.of(List.of(program))).singleElement().matches(Verdict::hasFalseFinding);
  }

  @Test
  void aSeedAlwaysGivesTheSameProgram() {
    assertThat(programs(1, 50)).isEqualTo(programs(1, 50));
  }

  private static List<Program> programs(long first, int count) {
    return LongStream.range(first, first + count).mapToObj(Generator::program).toList();
  }

  private static Program program(String name, String statements) {
    return Program.of(
        name,
        Draft.braced(
            "public static void run(Allocator heap, Block lent, int count, boolean flag)",
            "Block block = heap.acquire();\n" + statements));
  }

  private static Program suppressed(Program program) {
    String annotation =
        "@SuppressWarnings({\"ResourceLeak\", \"UseAfterReclaim\", \"PossibleUseAfterReclaim\"})\n";
    return new Program(
        program.name(), program.text().replace("public class", annotation + "public class"));
  }

  private static List<Verdict> shortest(Stream<Verdict> verdicts) {
    return verdicts
        .sorted(comparingInt(each -> each.program().text().length()))
        .limit(MOST_SHOWN)
        .toList();
  }
}
