package dev.tenure.samples.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tenure.samples.benchmarks.report.Timing.Sample;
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
  private static final Row RING = Rows.MEMORY.get(1);
  private static final Row HEAP = Rows.MEMORY.get(2);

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
            | Work | Tenure ns | B | Peer   | Peer ns   | B | Ratio | Target | Result |
            | ---- | --------- | - | ------ | --------- | - | ----- | ------ | ------ |
            | Ring | 4.0 ±10%  | 0 | Agrona | 10.0 ±10% | 0 | 2.5x  | 2x     | met    |
            """);
  }

  @Test
  void aNearMissIsNotRoundedUpToTheTarget() {
    assertThat(Tables.ratios(compare(RING, 1000, 0, 1999))).contains("1.99x", "missed");
    assertThat(Tables.times(19.99)).isEqualTo("19.9x");
    assertThat(compare(RING, 1000, 0, 2000).getFirst().verdict()).isEqualTo("met");
  }

  @Test
  void garbageMissesTheTargetInEveryRowButTheHeap() {
    assertThat(compare(RING, 1, 0.01, 10).getFirst().verdict()).isEqualTo("missed: garbage");
    assertThat(compare(HEAP, 1, 40, 10)).extracting(Comparison::verdict).containsExactly("met", "");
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
    assertThat(Plan.of("refill,ring", Optional.of(JDK)).trials())
        .extracting(trial -> trial.contestant() + (trial.jdk().equals(JDK) ? " 17" : ""))
        .containsExactly(
            "TENURE_REFILL",
            "GDX_REFILL",
            "TENURE_RING",
            "AGRONA_RING",
            "TENURE_REFILL 17",
            "GDX_REFILL 17");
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
