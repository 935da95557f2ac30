package dev.tenure.checks.models;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.testing.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelParserTest {
  private static final String SAMPLE =
      Folders.read(Path.of("src/test/resources/models/version-1.model"));

  private static List<TypeEntry> parse(String text) {
    return ModelParser.parse("a.model", text.getBytes(UTF_8));
  }

  /** All that a model says, without its line numbers. */
  private static List<Object> meaning(List<TypeEntry> types) {
    List<Object> all = new ArrayList<>();
    for (TypeEntry type : types) {
      all.add(List.of(type.names(), type.traits(), type.trivial()));
      for (MemberEntry entry : type.members()) {
        all.add(List.of(entry.also(), entry.isField(), entry.isStatic(), entry.asSetters()));
        all.add(List.of(entry.names(), entry.parameters(), entry.result()));
        all.add(entry.contract().effects());
      }
    }
    return all;
  }

  @Test
  void theSampleOfVersion1IsStillRead() {
    List<TypeEntry> types = parse(SAMPLE);

    assertThat(types).extracting(type -> type.members().size()).containsExactly(12, 11, 3);
    TypeEntry frames = types.get(0);
    assertThat(frames.names()).containsExactly("game.Frames", "game.Outer.Frames");
    assertThat(frames.trivial()).containsExactly(0);
    assertThat(frames.traits() & Trait.RECURRING.bit()).isNotZero();
    assertThat(ModelWriter.describe(frames.members().get(1).contract()))
        .isEqualTo("takes arg0 times 4 from this; lends this to result; fallible result");
    assertThat(frames.members().get(8).contract().effects().get(0).via())
        .isEqualTo("shut() -> \"a\\b\"");
  }

  @Test
  void theSampleOfVersion2IsStillRead() {
    List<TypeEntry> types =
        parse(Folders.read(Path.of("src/test/resources/models/version-2.model")));

    assertThat(types).extracting(type -> type.members().size()).containsExactly(1, 0, 0);
    assertThat(types).extracting(type -> type.ownership().size()).containsExactly(0, 4, 1);
    assertThat(ModelWriter.describe(types.get(1).ownership().get(1).contract()))
        .isEqualTo("uses arg0; releases arg0 as voice if arg0 is not null");
    assertThat(types.get(2).names()).containsExactly("game.**");
  }

  @Test
  void wordsOfOwnershipStandOnlyInTheirSection() {
    assertThatThrownBy(() -> parse("tenure-model 2\ntype A\nmethod m(_): adopts arg0"))
        .hasMessage("a.model:3: 'adopts' may stand only after the line 'ownership'");
    assertThatThrownBy(() -> parse("tenure-model 2\ntype a.**"))
        .hasMessage("a.model:2: '**' may stand only after the line 'ownership'");
    assertThatThrownBy(() -> parse("tenure-model 1\nownership"))
        .hasMessage("a.model:2: the ownership section needs 'tenure-model 2' as the first line");
  }

  @Test
  void whatIsWrittenReadsBackTheSame() {
    List<TypeEntry> types = new ArrayList<>(parse(SAMPLE));
    types.addAll(Models.builtIn());
    types.forEach(type -> type.members().forEach(entry -> assertRoundTrip(entry.contract())));
  }

  private static void assertRoundTrip(Contract contract) {
    String text = "tenure-model 1\ntype A\nmethod m(..): " + ModelWriter.describe(contract);
    assertThat(parse(text).get(0).members().get(0).contract().effects())
        .isEqualTo(contract.effects());
  }

  @Test
  void howAnEditorSavedItMakesNoDifference() {
    List<byte[]> saved =
        List.of(
            SAMPLE.replace("\n", "\r\n").getBytes(UTF_8),
            SAMPLE.replace("\n", "\r").getBytes(UTF_8),
            ("\ufeff" + SAMPLE).getBytes(UTF_8),
            SAMPLE.getBytes(UTF_16),
            ("\n \n" + SAMPLE.replace("\n", " \t\n\n\t ")).getBytes(UTF_8),
            SAMPLE.replace(";", " ;\t").replace(":", "\u00a0: ").replace(",", " ,").getBytes(UTF_8),
            SAMPLE.replace("; ", ";").replace(") -> +", ")->+").strip().getBytes(UTF_8));
    for (byte[] bytes : saved) {
      assertThat(meaning(ModelParser.parse("a.model", bytes))).isEqualTo(meaning(parse(SAMPLE)));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          method m(): lend this               => unknown effect 'lend'
          method m() lends this               => expected ':' but found 'lends'
          method m(): lends this frees this   => expected ';' or the end of the line
          method m(int): frees arg1           => there is no 'arg1' among 1 parameters
          method m(): exits if arg0 is null   => there is no 'arg0' among 0 parameters
          method m(): exits if this is empty  => expected true, null, positive, valid or live
          method m(int): empty if arg0 is positive => can depend on the result only
          static method m(): lends this       => a static member has no 'this'
          method m(.., ..): nothing           => '..' may stand only once
          method m() -> ..: nothing           => write '_' for any result
          method m(List<T>): nothing          => write it qualified and erased
          method m(int...): nothing           => write it qualified and erased
          method *a*(): nothing               => at most one '*'
          method m(): frees pool              => 'pool' is not a path
          method m(): frees this[x]           => its steps must be
          method m(_): stores arg0 in this    => needs a field or an element
          method m(_): requires arg0 even     => unknown requirement 'even'
          method m(): exits via "x            => no closing
          also method m(..): as-setters       => only for a plain entry
          type B<T>                           => without type arguments
          type B: pool                        => unknown trait 'pool'
          typ B                               => expected 'type', 'method' or 'field'
          """)
  void aMalformedLineIsNamedWithItsCause(String line, String cause) {
    assertThatThrownBy(() -> parse("tenure-model 1\r\n\r\ntype A\r\n" + line))
        .isInstanceOf(BadFileException.class)
        .hasMessageStartingWith("a.model:4: ")
        .hasMessageContaining(cause);
  }

  @Test
  void anotherVersionOrNoHeaderIsRefused() {
    assertThatThrownBy(() -> parse("tenure-model 3\ntype A"))
        .hasMessage(
            "a.model:1: unknown version '3'; this release of Tenure reads 'tenure-model 2' and"
                + " earlier");
    assertThatThrownBy(() -> parse("# pools\ntype A"))
        .hasMessage("a.model:2: the first line must be 'tenure-model 1'");
    assertThatThrownBy(() -> parse("tenure-model 1\nmethod m(): nothing"))
        .hasMessage("a.model:2: a member must follow a 'type' line");
  }

  @Test
  void aDamagedFileIsReadOrRefusedWithItsLine() {
    Random random = new Random(6);
    List<String> lines = SAMPLE.lines().toList();
    int refused = 0;
    int rounds = 20_000;
    for (int round = 0; round < rounds; round++) {
      String text = "tenure-model 1\ntype A\n" + lines.get(random.nextInt(lines.size()));
      byte[] bytes = damaged(text, random).getBytes(UTF_8);
      if (round % 10 == 0 && bytes.length > 0) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
      }
      List<TypeEntry> types = List.of();
      try {
        types = ModelParser.parse("a.model", bytes);
      } catch (BadFileException e) {
        refused++;
        assertThat(e.getMessage()).matches("(?s)a\\.model:[1-9]\\d*: \\S.+");
      }
      types.forEach(type -> type.members().forEach(entry -> assertRoundTrip(entry.contract())));
    }
    assertThat(refused).isBetween(rounds / 10, rounds * 19 / 20);
  }

  private static String damaged(String text, Random random) {
    String odd = "[]{}().,;:|*#\"\\$@+?-> \t\n0arg9\u00e9\u0000";
    StringBuilder result = new StringBuilder(text);
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(result.length() + 1);
      int from = random.nextInt(SAMPLE.length() - 20);
      switch (random.nextInt(3)) {
        case 0 -> result.delete(at, at + 1 + random.nextInt(6));
        case 1 -> result.insert(at, odd.charAt(random.nextInt(odd.length())));
        default -> result.insert(at, SAMPLE, from, from + random.nextInt(20));
      }
    }
    return result.toString();
  }
}
