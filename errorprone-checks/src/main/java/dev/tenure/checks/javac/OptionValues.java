package dev.tenure.checks.javac;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The values of Error Prone's options as the user wrote them.
 *
 * <p>javac splits a plug-in's argument at every space, quoted or not, and Error Prone drops the
 * pieces that it does not know and all but the last value of a repeated option. javac still has the
 * whole argument, in which a value runs up to the next flag.
 */
final class OptionValues {
  private final Map<String, String> flags;
  private final String plugins;

  OptionValues(Map<String, String> flags, String plugins) {
    this.flags = flags;
    this.plugins = plugins;
  }

  @Nullable String last(String key) {
    List<String> values = all(key);
    return values.isEmpty() ? null : unquoted(values.get(values.size() - 1));
  }

  /** The comma-separated items of every occurrence. */
  List<String> list(String key) {
    List<String> items = new ArrayList<>();
    for (String value : all(key)) {
      for (String item : value.split(",", -1)) {
        String bare = unquoted(item);
        if (!bare.isEmpty() && !items.contains(bare)) {
          items.add(bare);
        }
      }
    }
    return items;
  }

  private List<String> all(String key) {
    List<String> values = new ArrayList<>();
    String parsed = flags.get(key);
    if (parsed == null) {
      return values;
    }
    Matcher option =
        Pattern.compile("(?s)\\s-XepOpt:" + key + "=(.*?)(?=\\s+(?:-X|@)|\\x00|\\z)")
            .matcher(plugins);
    while (option.find()) {
      values.add(option.group(1));
    }
    // The option has no value, or came another way, such as from an argument file.
    if (values.isEmpty() || !values.get(values.size() - 1).startsWith(parsed)) {
      values.add(parsed);
    }
    return values;
  }

  private static String unquoted(String value) {
    return value.strip().replaceAll("^[\"']|[\"']$", "");
  }
}
