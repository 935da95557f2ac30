package dev.tenure.checks.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Writes the program of a seed. It knows types and scopes but nothing of lifetimes, so whether a
 * program is wrong is left to chance, and to checked mode to say.
 */
final class Generator {
  private static final int MAX_DEPTH = 3;

  final Expressions expressions = new Expressions(this);
  final Actions actions = new Actions(this);
  final Methods methods = new Methods(this);

  private final Control control = new Control(this);
  private final Lifetimes lifetimes = new Lifetimes(this);
  private final Functions functions = new Functions(this);
  private final Random random;
  private int names;
  private int ids;

  private Generator(long seed) {
    // Random's sequence is specified, but starts alike for neighbouring seeds.
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  static Program program(long seed) {
    return new Program(seed, new Generator(seed).methods.all());
  }

  /** Between one statement and so many. */
  List<Code> block(Place place, int most) {
    List<Code> block = new ArrayList<>();
    for (int left = 1 + random.nextInt(most); left > 0; left--) {
      block.add(statement(place));
    }
    return block;
  }

  List<Code> block(Place place) {
    return block(place, place.depth <= 1 ? 3 : 2);
  }

  Code statement(Place place) {
    int nesting = Math.max(0, MAX_DEPTH - place.depth - place.calls);
    return this.<Code>choice()
        .or(5, () -> actions.declaration(place))
        .or(5, () -> actions.update(place))
        .or(7, () -> actions.use(place))
        .or(5, () -> actions.reclaim(place))
        .or(4, place.calls < 2, () -> methods.call(place))
        .or(3, !place.loops.isEmpty(), () -> control.jump(place))
        .or(2 * nesting, () -> control.branch(place))
        .or(nesting, () -> control.loop(place))
        .or(nesting, () -> lifetimes.region(place))
        .or(nesting, () -> functions.statement(place))
        .get();
  }

  Code code(String text) {
    return code(text, List.of());
  }

  Code code(String text, List<List<Code>> blocks) {
    return new Code(ids++, text, blocks);
  }

  /** Code with a new block for each of its holes. */
  Code around(String text, Place... places) {
    List<List<Code>> blocks = new ArrayList<>();
    for (Place place : places) {
      blocks.add(block(place));
    }
    return code(text, blocks);
  }

  /** A name that ends in a number, and occurs nowhere else in the program. */
  String name(String stem) {
    return stem + ++names;
  }

  Variable variable(Type type, boolean assignable) {
    return new Variable(type, name(type.name().toLowerCase(Locale.ROOT)), assignable);
  }

  <T> Choice<T> choice() {
    return new Choice<>(random);
  }

  boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  String pick(String... options) {
    return pick(List.of(options));
  }
}
