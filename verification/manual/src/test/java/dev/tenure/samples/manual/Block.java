package dev.tenure.samples.manual;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** A Java block, as a source file that is named after its last top-level type. */
final class Block extends SimpleJavaFileObject {
  private static final Pattern TYPE =
      Pattern.compile("(?m)^(?:[a-z-]+ )*(?:class|record|enum|interface) (\\w+)");
  private static final Pattern MARK = Pattern.compile("// (error|warning): (\\w+)");

  private final int fenceLine;
  private final String code;

  Block(int fenceLine, String code) {
    super(URI.create("page:/" + nameOf(code) + ".java"), Kind.SOURCE);
    this.fenceLine = fenceLine;
    this.code = code;
  }

  /** The findings that the comments announce. */
  List<String> marks() {
    List<String> marks = new ArrayList<>();
    List<String> lines = code.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher mark = MARK.matcher(lines.get(i));
      while (mark.find()) {
        marks.add(finding(i + 1, mark.group(1), mark.group(2)));
      }
    }
    return marks;
  }

  /** Describes a finding by its line in the page. */
  String finding(long lineInBlock, String level, String check) {
    return "line " + (fenceLine + lineInBlock) + ": " + level + ": " + check;
  }

  @Override
  public String getName() {
    return super.getName().substring(1);
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return code;
  }

  private static String nameOf(String code) {
    return TYPE.matcher(code).results().map(type -> type.group(1)).reduce("Block", (_, b) -> b);
  }
}
