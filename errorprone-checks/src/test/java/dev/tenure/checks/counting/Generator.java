package dev.tenure.checks.counting;

import static dev.tenure.checks.counting.Draft.braced;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Writes a program that releases all it acquires. For an odd seed it makes one slip on the way,
 * which may be harmless: only the allocator says whether a program is faulty.
 */
final class Generator {
  private static final int DEPTH = 3;
  private static final int MOST_FLAGS = 6;

  private final Draft draft;

  /** The flags of the branches around the current statement. To test one again gives dead code. */
  private final Set<String> decided = new HashSet<>();

  /**
   * What holds at a statement.
   *
   * @param live the resources that it may work with
   * @param owed those that a return or a throw must release first, since no {@code finally} does
   * @param owedByLoop those that a {@code break} or a {@code continue} must release first
   */
  private record Place(
      int depth,
      List<Resource> live,
      List<Resource> owed,
      boolean inLoop,
      List<Resource> owedByLoop) {
    Place inBranch() {
      return new Place(depth + 1, live, owed, inLoop, owedByLoop);
    }

    Place inNewLoop() {
      return new Place(depth + 1, live, owed, true, List.of());
    }

    Place inTry(Resource resource) {
      return new Place(depth + 1, plus(live, resource), owed, inLoop, owedByLoop);
    }

    Place owing(Resource resource) {
      return new Place(
          depth + 1,
          plus(live, resource),
          plus(owed, resource),
          inLoop,
          plus(owedByLoop, resource));
    }

    private static List<Resource> plus(List<Resource> resources, Resource last) {
      return Stream.concat(resources.stream(), Stream.of(last)).toList();
    }
  }

  private Generator(Draft draft) {
    this.draft = draft;
  }

  static Program program(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    long choices = random.nextLong();
    Draft careful = new Draft(choices, Draft.NO_SLIP);
    String members = new Generator(careful).members();
    if (seed % 2 != 0) {
      members = new Generator(new Draft(choices, random.nextInt(careful.chances()))).members();
    }
    return Program.of("Seed" + seed, members);
  }

  private String members() {
    String body = life(new Place(0, List.of(), List.of(), false, List.of()));
    String flags = draft.flags().stream().map(flag -> ", boolean " + flag).collect(joining());
    return braced(
            "public static void run(Allocator heap, Block lent, int count" + flags + ")", body)
        + draft.members();
  }

  /** A resource, from its acquisition to its release. */
  private String life(Place place) {
    Resource resource =
        switch (draft.below(6)) {
          case 0 -> new OptionalBlock(draft);
          case 1 -> new BlockList(draft);
          case 2 -> new Owner(draft);
          default -> new SingleBlock(draft);
        };
    String start = resource.acquire();
    if (draft.below(3) == 0) {
      return start
          + braced("try", statements(place.inTry(resource)))
          + braced("finally", release(resource));
    }
    return start + statements(place.owing(resource)) + release(resource);
  }

  private String release(Resource resource) {
    if (!draft.slips()) {
      return resource.release();
    }
    // The checks miss the other mistakes: see the limits in docs/differential-test.md.
    if (resource instanceof SingleBlock block && draft.below(2) == 0) {
      return lateUse(block);
    }
    return switch (draft.below(resource instanceof BlockList ? 2 : 4)) {
      case 0 -> "";
      case 1 -> sometimes(resource.release());
      case 2 -> resource.release() + resource.release();
      default -> sometimes(resource.release()) + resource.release();
    };
  }

  private String lateUse(SingleBlock block) {
    if (draft.below(2) == 0) {
      return block.release() + block.touchHere();
    }
    String flag = draft.ownFlag();
    return braced("if (" + flag + ")", block.release())
        + block.touchHere()
        + braced("if (!" + flag + ")", block.release());
  }

  private String sometimes(String statements) {
    return braced("if (" + draft.ownFlag() + ")", statements);
  }

  private String statements(Place place) {
    return draft.below(2) == 0 ? statement(place) : statement(place) + statement(place);
  }

  private String statement(Place place) {
    if (draft.flags().size() >= MOST_FLAGS) {
      return work(place);
    }
    return switch (draft.below(place.depth() < DEPTH ? 8 : 3)) {
      case 0, 1 -> work(place);
      case 2, 3 -> exit(place);
      case 4 -> branch(place);
      case 5 -> loop(place);
      default -> life(place);
    };
  }

  private String work(Place place) {
    return place.live().get(draft.below(place.live().size())).work();
  }

  private String branch(Place place) {
    String flag = draft.sharedFlag(decided);
    decided.add(flag);
    String text = braced("if (" + flag + ")", statements(place.inBranch()));
    if (draft.below(2) == 0) {
      text += braced("else", statements(place.inBranch()));
    }
    decided.remove(flag);
    return text;
  }

  private String loop(Place place) {
    String head = "for (int %1$s = 0; %1$s < count; %1$s++)".formatted(draft.name("i"));
    return braced(head, statements(place.inNewLoop()));
  }

  private String exit(Place place) {
    boolean leavesLoop = place.inLoop() && draft.below(2) == 0;
    List<String> lines = new ArrayList<>();
    for (Resource resource : leavesLoop ? place.owedByLoop() : place.owed()) {
      lines.add(release(resource));
    }
    lines.add(
        leavesLoop
            ? draft.oneOf("break;\n", "continue;\n")
            : draft.oneOf("return;\n", "throw new CancellationException();\n"));
    return sometimes(String.join("", lines));
  }
}
