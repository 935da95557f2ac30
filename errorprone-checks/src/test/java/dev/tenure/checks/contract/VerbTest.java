package dev.tenure.checks.contract;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class VerbTest {
  @Test
  void everyVerbHasABitOfItsOwn() {
    assertThat(Long.bitCount(Verb.setOf(Verb.values()))).isEqualTo(Verb.values().length);
  }
}
