package dev.tenure.scan.builds;

import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills in {@code $name} and <code>${name}</code>. */
final class Variables {
  private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}]*)}|\\$(\\w[\\w.]*)");

  /** These two end values that refer to themselves. */
  private static final int DEEPEST = 5;

  private static final int LONGEST = 300;

  private Variables() {}

  /** A reference to an unknown name stays as it is. */
  static String expand(String text, Function<String, @Nullable String> values) {
    String result = text;
    for (int i = 0; i < DEEPEST && result.contains("$") && result.length() < LONGEST; i++) {
      result =
          REFERENCE
              .matcher(result)
              .replaceAll(
                  reference -> {
                    String value = values.apply(reference.group(reference.start(1) < 0 ? 2 : 1));
                    return Matcher.quoteReplacement(value == null ? reference.group() : value);
                  });
    }
    return result;
  }
}
