package dev.tenure.samples.benchmarks.report;

import com.google.errorprone.annotations.FormatMethod;
import java.util.List;

/** Draws the ratios as bars that start from 1x, on a logarithmic scale. */
final class Chart {
  private static final int WIDTH = 860;
  private static final int LEFT = 310;
  private static final int TOP = 76;
  private static final int LINE = 26;
  private static final int DOUBLING = 62;
  private static final double LOWEST = 0.5;
  private static final double HIGHEST = 128;

  private final StringBuilder svg = new StringBuilder();

  private Chart() {}

  static String of(String title, List<Comparison> comparisons) {
    Chart chart = new Chart();
    List<Comparison> bars = comparisons.stream().filter(Comparison::hasTarget).toList();
    int bottom = TOP + LINE * bars.size();
    chart.frame(title, bottom);
    String work = "";
    for (int i = 0; i < bars.size(); i++) {
      Comparison bar = bars.get(i);
      chart.bar(bar, TOP + LINE * i, !bar.row().work().equals(work));
      work = bar.row().work();
    }
    return chart.svg + "</svg>\n";
  }

  /** Where a ratio stands. One beyond the scale stands at its end. */
  static long xOf(double ratio) {
    double doublings = Math.log(Math.clamp(ratio, LOWEST, HIGHEST) / LOWEST) / Math.log(2);
    return LEFT + Math.round(DOUBLING * doublings);
  }

  private void frame(String title, int bottom) {
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %s %s' font-family='sans-serif'"
            + " font-size='13' fill='#1f2328'>",
        WIDTH, bottom + 34);
    add("<rect width='%s' height='%s' fill='white'/>", WIDTH, bottom + 34);
    text(16, 28, "font-size='17' font-weight='bold'", title);
    text(
        16,
        50,
        "fill='#59636e'",
        "A black mark is the target. Blue meets it, and orange misses it.");
    for (double ratio = LOWEST; ratio <= HIGHEST; ratio *= 2) {
      String colour = ratio == 1 ? "#59636e" : "#e1e5ea";
      add("<path d='M%s %sV%s' stroke='%s'/>", xOf(ratio), TOP - 6, bottom, colour);
      text(xOf(ratio), bottom + 18, "text-anchor='middle' fill='#59636e'", Tables.times(ratio));
    }
  }

  private void bar(Comparison bar, int y, boolean firstOfRow) {
    if (firstOfRow) {
      text(16, y + 14, "font-weight='bold'", bar.row().work());
    }
    text(LEFT - 10, y + 14, "text-anchor='end'", bar.peer().contestant().label());
    long start = xOf(1);
    long end = xOf(bar.ratio());
    long target = xOf(bar.peer().target());
    add(
        "<rect x='%s' y='%s' width='%s' height='16' fill='%s'/>",
        Math.min(start, end),
        y + 2,
        Math.max(2, Math.abs(end - start)),
        bar.met() ? "#2f7ed8" : "#e8871e");
    add("<path d='M%s %sv22' stroke='black' stroke-width='2'/>", target, y - 1);
    long labelAt = Math.max(start, Math.max(end, target)) + 8;
    text(labelAt, y + 15, "font-weight='bold'", Tables.times(bar.ratio()));
  }

  private void text(long x, int y, String style, String words) {
    String escaped = words.replace("&", "&amp;").replace("<", "&lt;");
    add("<text x='%s' y='%s' %s>%s</text>", x, y, style, escaped);
  }

  @FormatMethod
  private void add(String element, Object... values) {
    svg.append(String.format(element, values)).append('\n');
  }
}
