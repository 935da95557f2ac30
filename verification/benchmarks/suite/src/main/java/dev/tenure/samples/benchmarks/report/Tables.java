package dev.tenure.samples.benchmarks.report;

import dev.tenure.samples.benchmarks.harness.Scene;
import dev.tenure.samples.benchmarks.pools.Footprint;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The report's tables, in Markdown that also reads well in a terminal. */
final class Tables {
  private static final int MAX_SLOT_BYTES = 20;

  private Tables() {}

  static String ratios(List<Comparison> comparisons) {
    return table(
        List.of(
            "Work",
            "Tenure ns",
            "B",
            "B, no EA",
            "Peer",
            "Peer ns",
            "B",
            "Ratio",
            "Target",
            "Result"),
        comparisons.stream().map(Tables::cells).toList());
  }

  static String growth(List<Series> all, Jdk jdk, Function<Trial, Timing> timings) {
    List<List<String>> lines = new ArrayList<>();
    for (Series series : all) {
      List<String> cells = new ArrayList<>(List.of(series.work(), series.contestant().label()));
      for (Scene scene : series.scenes()) {
        cells.add(nanos(timings.apply(new Trial(jdk, series.contestant(), scene))));
      }
      lines.add(cells);
    }
    return table(Stream.concat(Stream.of("Work", "ns in"), Series.SIZES.stream()).toList(), lines);
  }

  static String footprint() {
    return table(
        List.of("Pool of", "Bytes a slot", "Target", "Result"),
        List.of(
            slotCells("a record", Footprint.ofRecordPool()),
            slotCells("a record, after a rewind by allocateAt", Footprint.ofRewoundPool()),
            slotCells("a class", Footprint.ofClassPool())));
  }

  /** A line may have fewer cells than the header. */
  static String table(List<String> header, List<List<String>> lines) {
    int[] widths = header.stream().mapToInt(String::length).toArray();
    for (List<String> cells : lines) {
      for (int i = 0; i < cells.size(); i++) {
        widths[i] = Math.max(widths[i], cells.get(i).length());
      }
    }
    List<String> rule = Arrays.stream(widths).mapToObj("-"::repeat).toList();
    return Stream.concat(Stream.of(header, rule), lines.stream())
        .map(cells -> line(cells, widths))
        .collect(Collectors.joining());
  }

  /** A ratio in three digits at most, rounded down. */
  static String times(double ratio) {
    MathContext threeDigits = new MathContext(3, RoundingMode.DOWN);
    return BigDecimal.valueOf(ratio).round(threeDigits).stripTrailingZeros().toPlainString() + "x";
  }

  private static List<String> cells(Comparison line) {
    return List.of(
        line.row().work(),
        nanos(line.ours()),
        bytes(line.ours()),
        bytes(line.oursUnaided()),
        line.peer().contestant().label(),
        nanos(line.theirs()),
        bytes(line.theirs()),
        times(line.ratio()),
        line.hasTarget() ? times(line.peer().target()) : "none",
        line.verdict());
  }

  private static List<String> slotCells(String pool, double bytes) {
    return List.of(
        pool,
        String.format(Locale.ROOT, "%.2f", bytes),
        String.valueOf(MAX_SLOT_BYTES),
        bytes <= MAX_SLOT_BYTES ? "met" : "missed");
  }

  private static String nanos(Timing timing) {
    String digits = BigDecimal.valueOf(timing.nanos()).round(new MathContext(3)).toPlainString();
    return digits + " ±" + Math.round(100 * timing.spread()) + "%";
  }

  private static String bytes(Timing timing) {
    return timing.makesGarbage() ? String.format(Locale.ROOT, "%.2f", timing.bytes()) : "0";
  }

  private static String line(List<String> cells, int[] widths) {
    return IntStream.range(0, widths.length)
        .mapToObj(i -> String.format("%-" + widths[i] + "s", i < cells.size() ? cells.get(i) : ""))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
