package dev.tenure.checks.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Cases;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Faults that only the built-in models can show, each beside correct code of the same shape. */
class LibraryCasesTest {
  private static final Path FOLDER = Path.of("src/test/resources/models/cases");

  @TestFactory
  Stream<DynamicTest> everyMarkedLineAndNoOtherGetsAFinding() {
    Cases cases = Cases.withoutTenure();
    for (Path file : Folders.find(FOLDER, ".java")) {
      cases.add(file.getFileName().toString(), Folders.read(file));
    }
    return cases.tests();
  }

  @Test
  void lwjgl33GivesTheSameFindings() {
    Javac.of(
            """
            import org.lwjgl.system.MemoryStack;
            import org.lwjgl.vulkan.VkExtent2D;

            class OlderForms {
              @SuppressWarnings("deprecation")
              VkExtent2D fromTheThreadsStack() {
                try (MemoryStack stack = MemoryStack.stackPush()) {
                  return VkExtent2D.callocStack(); // BUG: BorrowEscapes
                }
              }

              @SuppressWarnings("deprecation")
              VkExtent2D fromAnotherStack(MemoryStack other) {
                try (MemoryStack stack = MemoryStack.create(64).push()) {
                  return VkExtent2D.callocStack(other);
                }
              }
            }
            """)
        .files(FOLDER.resolve("Stacks.java"))
        .files(FOLDER.resolve("Structs.java"))
        .withoutTenure()
        .classPath(Libraries.apart().toArray(Path[]::new))
        .assertMarked();
  }

  @Test
  void assertionsCountAsTests() {
    Path model =
        Folders.write(
            Folders.fresh().resolve("slots.model"),
            "tenure-model 1\ntype Asserted\n static method take(): fallible");
    var findings =
        Javac.of(
                """
                import static org.assertj.core.api.Assertions.assertThat;

                class Asserted {
                  static native int[] take();

                  void tested() {
                    int[] a = take(), b = take(), c = take(), d = take(), e = take(), f = take();
                    org.junit.jupiter.api.Assertions.assertNotNull(a, "a");
                    org.junit.Assert.assertNotNull("b", b);
                    assertThat(c).as("c").isNotNull();
                    assertThat(d != null).isTrue();
                    com.google.common.base.Verify.verify(e != null);
                    org.apache.commons.lang3.Validate.notNull(f, "f");
                    a[0] = b[0] + c[0] + d[0] + e[0] + f[0];
                  }

                  void testedTheWrongWay() {
                    int[] a = take();
                    org.junit.Assert.assertFalse("a", a != null);
                    a[0] = 1; // BUG: UncheckedAllocation
                  }
                }
                """)
            .withoutTenure()
            .classPath(Libraries.apart().toArray(Path[]::new))
            .errorProne("-XepOpt:Tenure:Models=" + model.toUri())
            .assertMarked()
            .findings();
    assertThat(findings).hasSize(1);
  }
}
