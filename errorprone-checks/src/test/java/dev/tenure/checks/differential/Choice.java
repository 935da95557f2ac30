package dev.tenure.checks.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** The weighted alternatives of one rule of the grammar. Only the chosen one is built. */
final class Choice<T> {
  private final Random random;
  private final List<Supplier<T>> tickets = new ArrayList<>();

  Choice(Random random) {
    this.random = random;
  }

  Choice<T> or(int weight, Supplier<T> alternative) {
    return or(weight, true, alternative);
  }

  Choice<T> or(int weight, boolean possible, Supplier<T> alternative) {
    for (int i = 0; possible && i < weight; i++) {
      tickets.add(alternative);
    }
    return this;
  }

  T get() {
    return tickets.get(random.nextInt(tickets.size())).get();
  }
}
