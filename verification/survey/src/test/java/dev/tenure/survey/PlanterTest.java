package dev.tenure.survey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.survey.Plant.Kind;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlanterTest {
  private static final String SCRATCH =
      """
      class A {
        Vector3f unit(Vector3f v) {
          TempVars vars = TempVars.get();
          Vector3f copy = vars.vect1;
          if (v == null) {
            vars.release();
            return null;
          }
          Vector3f unit = copy.set(v).normalize();
          log(unit);
          vars
              .release();
          return unit;
        }
      }
      """;

  private static String planted(String source, Kind kind) throws IOException {
    List<Plant> plants =
        Planter.plantsIn(source).stream().filter(plant -> plant.kind() == kind).toList();
    String result = Plant.apply(source, plants);
    assertThat(result).hasLineCount((int) source.lines().count());
    return result.replaceAll("\\s+", " ");
  }

  @Test
  void aReleaseMovesAboveTheLastUseOfAnAlias() throws IOException {
    assertThat(planted(SCRATCH, Kind.EARLY_RECLAIM))
        .contains("} vars.release(); Vector3f unit = copy.set(v).normalize(); log(unit); return");
  }

  @Test
  void aScratchValueOfTheRightTypeIsReturned() throws IOException {
    assertThat(planted(SCRATCH, Kind.RETURNED_SCRATCH)).contains(".release(); return copy;");
    assertThat(planted(SCRATCH.replace("Vector3f unit(", "Object unit("), Kind.RETURNED_SCRATCH))
        .doesNotContain("return copy");
    assertThat(planted(SCRATCH.replace("Vector3f unit(", "Matrix4f unit("), Kind.RETURNED_SCRATCH))
        .contains("var planted = vars.tempMat4; vars .release(); return planted;");
  }

  @Test
  void aReleaseIsDroppedOnlyFromAnEarlyExit() throws IOException {
    assertThat(planted(SCRATCH, Kind.SKIPPED_RECLAIM))
        .contains("{ return null; }", ".release(); return unit;");
  }

  @Test
  void aStackIsPoppedAboveTheLastUseOfItsMemory() throws IOException {
    String source =
        """
        class A {
          void a() {
            try (MemoryStack stack = stackPush()) {
              IntBuffer b = stack.mallocInt(1);
              int n = b.get(0);
              log(n);
            }
          }

          int b(MemoryStack stack, int p) {
            try {
              IntBuffer b = stack.mallocInt(1);
              return b.get(0);
            } finally {
              stack.setPointer(p);
            }
          }
        }
        """;
    assertThat(planted(source, Kind.EARLY_RECLAIM))
        .contains(
            "stack.pop().push(); int n", "stack.setPointer(p); return b.get(0); } finally { }");
  }

  @Test
  void aPooledObjectIsFreedEarlyOrTwice() throws IOException {
    String source = "class A { void a() { V v = pool.obtain(); use(v); pool.free(v); } }";
    assertThat(planted(source, Kind.EARLY_RECLAIM)).contains("pool.free(v); use(v); }");
    assertThat(planted(source, Kind.SECOND_FREE)).contains("pool.free(v); pool.free(v);");
  }

  @Test
  void nothingIsPlantedWhereThereIsNoUseOrNoLender() throws IOException {
    assertThat(planted("class A { void a() { V v = get(); pool.free(v); } }", Kind.EARLY_RECLAIM))
        .contains("V v = get(); pool.free(v);");
    assertThat(Planter.plantsIn("class A { void a(Lock l) { use(l); l.release(); } }")).isEmpty();
  }

  @Test
  void onlyAFittingCheckInTheSameMethodCounts() throws IOException {
    Plant plant = Planter.plantsIn(SCRATCH).getFirst();
    assertThat(plant.isReportedBy(new Finding("A.java", 9, true, "UseAfterReclaim", ""))).isTrue();
    assertThat(plant.isReportedBy(new Finding("A.java", 15, true, "UseAfterReclaim", "")))
        .isFalse();
    assertThat(plant.isReportedBy(new Finding("A.java", 9, true, "ScratchOverflow", ""))).isFalse();
  }
}
