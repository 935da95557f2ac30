package dev.tenure.checks.models;

import dev.tenure.checks.testing.Cases;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What ScratchOverflow says, and where its numbers come from. */
class OverflowMessagesTest {
  /** The sizes are those of the C headers on a 64-bit machine. */
  @TestFactory
  Stream<DynamicTest> itGivesTheBytesTheTurnsAndTheCalls() {
    return Cases.withoutTenure()
        .add("padding", inEndlessLoop("VkImageViewCreateInfo.calloc(stack)"))
        .saying("80 bytes for each turn", "65536 bytes is full after 819 turns")
        .add("a union", inEndlessLoop("VkClearValue.calloc(2, stack)"))
        .saying("32 bytes for each turn")
        .add("arrays and nested structs", inEndlessLoop("VkPhysicalDeviceProperties.malloc(stack)"))
        .saying("824 bytes for each turn")
        .add("an alias", inEndlessLoop("VkPhysicalDeviceFeatures2KHR.malloc(stack)"))
        .saying("240 bytes for each turn")
        .add("values", inEndlessLoop("stack.doubles(1, 2, 3)"))
        .saying("24 bytes for each turn")
        .add(
            "a chain of calls",
            """
            import org.lwjgl.system.MemoryStack;

            class Game {
              void measure(MemoryStack stack) {
                stack.mallocInt(2);
                stack.mallocFloat(16);
              }

              void update(MemoryStack stack) {
                measure(stack);
              }

              void run() {
                MemoryStack stack = MemoryStack.create(7200);
                while (true) {
                  update(stack); // BUG: ScratchOverflow
                }
              }
            }
            """)
        .saying(
            "72 bytes for each turn",
            "7200 bytes is full after 100 turns",
            "update(stack) -> measure(stack) -> stack.mallocFloat(16)")
        .tests();
  }

  private static String inEndlessLoop(String request) {
    return """
    import org.lwjgl.system.MemoryStack;
    import org.lwjgl.vulkan.*;

    class Game {
      void run(MemoryStack stack) {
        while (true) {
          REQUEST; // BUG: ScratchOverflow
        }
      }
    }
    """
        .replace("REQUEST", request);
  }

  @Test
  void aModelCanGiveTheThreadsStackAnotherSize() {
    String page = Folders.read(Path.of("../docs/checks/ScratchOverflow.md"));
    int start = page.indexOf("tenure-model 1");
    Path model =
        Folders.write(
            Folders.fresh().resolve("stack.model"),
            page.substring(start, page.indexOf("```", start)));
    Javac.of(
            """
            import org.lwjgl.system.MemoryStack;

            class Game {
              void load(int width, int height) {
                try (MemoryStack stack = MemoryStack.stackPush()) {
                  stack.malloc(width * height);
                  stack.malloc(1_000_000);
                  stack.malloc(1_000_000); // BUG: ScratchOverflow
                }
              }
            }
            """)
        .withoutTenure()
        .errorProne("-XepOpt:Tenure:Models=" + model.toUri())
        .assertMarked();
  }
}
