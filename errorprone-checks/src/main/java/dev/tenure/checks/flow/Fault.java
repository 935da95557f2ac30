package dev.tenure.checks.flow;

import dev.tenure.checks.ir.Site;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong, before it is put into words.
 *
 * @param subject what is misused
 * @param detail the lender, or whatever else the problem's message needs
 * @param origin where the loan, the allocation or the frame began
 * @param end where it ended
 * @param context what more is known of a dead value
 */
public record Fault(
    Problem problem,
    Site at,
    String subject,
    String detail,
    @Nullable Site origin,
    @Nullable Site end,
    Context context) {
  /**
   * What more is known of a dead value.
   *
   * @param holder what the code uses, if that only holds the dead value; else empty
   * @param stored where the value was put there
   * @param hasRecord whether its type can copy it with {@code toRecord()}
   */
  public record Context(String holder, @Nullable Site stored, boolean hasRecord) {
    public static final Context NONE = new Context("", null, false);
  }

  public Fault(
      Problem problem,
      Site at,
      String subject,
      String detail,
      @Nullable Site origin,
      @Nullable Site end) {
    this(problem, at, subject, detail, origin, end, Context.NONE);
  }
}
