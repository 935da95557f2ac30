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
 */
public record Fault(
    Problem problem,
    Site at,
    String subject,
    String detail,
    @Nullable Site origin,
    @Nullable Site end) {}
