package dev.tenure.samples.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tenure.samples.benchmarks.report.Timing.Sample;
import dev.tenure.samples.benchmarks.swarm.Frames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final Jdk JDK = new Jdk(Path.of("jdk"), "17.0.9");
  private static final Row STRUCTS = Rows.MEMORY.get(0);
  private static final Row RING = Rows.MEMORY.get(2);

  @Test
  void aTimingIsTheMedianWithItsQuartilesAndTheMeanGarbage() {
    List<Sample> samples =
        DoubleStream.of(900, 8, 10, 9, 11, 12, 1)
            .mapToObj(t -> new Sample(t, t == 1 ? 14 : 0))
            .toList();
    assertThat(Timing.of(samples)).isEqualTo(new Timing(10, 0.2, 2));
  }

  @Test
  void theRatioIsThePeersTimeOverTenures() {
    assertThat(Tables.ratios(compare(RING, 4, 0, 10)))
        .isEqualTo(
            """
            | Work           | Tenure ns | B | B, no EA | Peer   | Peer ns   | B | Ratio | Target | Result |
            | -------------- | --------- | - | -------- | ------ | --------- | - | ----- | ------ | ------ |
            | Ring by cursor | 4.0 ±10%  | 0 | 0        | Agrona | 10.0 ±10% | 0 | 2.5x  | 2x     | met    |
            """);
  }

  @Test
  void aNearMissIsNotRoundedUpToTheTarget() {
    assertThat(Tables.ratios(compare(RING, 1000, 0, 1999))).contains("1.99x", "missed");
    assertThat(Tables.times(19.99)).isEqualTo("19.9x");
    assertThat(compare(RING, 1000, 0, 2000).getFirst().verdict()).isEqualTo("met");
  }

  @Test
  void garbageWithoutEscapeAnalysisMissesTheTargetOfACursor() {
    Timing clean = new Timing(1, 0, 0);
    Timing dirty = new Timing(1, 0, 0.01);
    Timing peer = new Timing(10, 0, 0);
    assertThat(verdict(RING, clean, dirty, peer)).isEqualTo("missed: garbage");
    assertThat(verdict(STRUCTS, clean, dirty, peer)).isEqualTo("met");
    assertThat(verdict(STRUCTS, dirty, dirty, peer)).isEqualTo("missed: garbage");
  }

  @Test
  void theSwarmIsHeldToItsRatioAndToNoGarbage() {
    Frames fast = new Frames(100_000, 0, 0, List.of(2.0, 9.0, 1.0));
    Frames slow = new Frames(100_000, 6000, 2, List.of(3.0));
    assertThat(SwarmTable.of(fast, fast, slow)).contains("2.00", "9.00", "6,000", "1.5x: met.");
    assertThat(SwarmTable.of(fast, slow, slow)).contains("1.5x: missed: garbage.");
    assertThat(SwarmTable.of(fast, fast, fast)).contains("is 1x.", "1.5x: missed.");
  }

  @Test
  void everyOtherPassRunsBackwardsAndGarbageIsCountedOnce() {
    assertThat(Plan.of("save", Optional.empty()).forks(2))
        .extracting(trial -> trial.contestant() + (trial.escapeAnalysis() ? "" : " no EA"))
        .containsExactly(
            "TENURE_SAVE", "KRYO_SAVE", "KRYO_SAVE", "TENURE_SAVE", "TENURE_SAVE no EA");
  }

  @Test
  void thePlanOfTargetsHasNothingElse() {
    Plan plan = Plan.of("targets", Optional.of(JDK));
    assertThat(plan.swarm()).isTrue();
    assertThat(plan.rows()).containsOnlyKeys(Jdk.current());
    assertThat(plan.rows().get(Jdk.current()))
        .allMatch(row -> row.peers().getFirst().target() > 0)
        .allMatch(row -> row.peers().stream().skip(1).allMatch(Row.Peer::control))
        .extracting(Row::name)
        .containsOnly("sweep", "look-up", "refill", "save", "structs", "ring", "heap", "uniforms");
    assertThat(plan.trials())
        .anyMatch(trial -> trial.contestant().label().equals("unchecked columns"));
  }

  @Test
  void theChartIsXmlWithABarAsLongAsItsRatio() throws Exception {
    String svg = Chart.of("a < b & c", compare(RING, 1, 0, 4));
    var parsed =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
    assertThat(parsed.getDocumentElement().getTextContent()).contains("a < b & c", "Agrona");
    var bar = parsed.getElementsByTagName("rect").item(1).getAttributes();
    assertThat(bar.getNamedItem("width").getNodeValue())
        .isEqualTo(String.valueOf(2 * (Chart.xOf(2) - Chart.xOf(1))));
  }

  @Test
  void onlyPoolRowsRunOnTheOlderJdk() {
    assertThat(Plan.of("save,ring", Optional.of(JDK)).trials())
        .extracting(trial -> trial.contestant() + (trial.jdk().equals(JDK) ? " 17" : ""))
        .containsExactly(
            "TENURE_SAVE",
            "KRYO_SAVE",
            "CURSOR_RING",
            "AGRONA_RING",
            "TENURE_RING",
            "TENURE_SAVE 17",
            "KRYO_SAVE 17");
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Plan.of("sweep,rign", Optional.empty()))
        .withMessageContainingAll("'rign'", "ring", "swarm");
  }

  @Test
  void aJdkIsKnownByItsReleaseFile(@TempDir Path home) throws IOException {
    assertThat(Jdk.at(home)).isEmpty();
    Files.writeString(home.resolve("release"), "JAVA_VERSION=\"17.0.9\"\n");
    assertThat(Jdk.at(home).map(Jdk::feature)).contains("17");
  }

  private static String verdict(Row row, Timing ours, Timing unaided, Timing theirs) {
    return new Comparison(row, row.peers().getFirst(), ours, unaided, theirs).verdict();
  }

  private static List<Comparison> compare(Row row, double ours, double bytes, double theirs) {
    return Comparison.of(
            row,
            JDK,
            trial ->
                trial.contestant().equals(row.tenure())
                    ? new Timing(ours, 0.1, bytes)
                    : new Timing(theirs, 0.1, 0))
        .toList();
  }
}
