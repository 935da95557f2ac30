package dev.tenure.checks.models;

/**
 * A pattern for a parameter or a result.
 *
 * @param name a type or an annotation
 * @param suffix how the annotation's value must end
 */
public record SlotPattern(Kind kind, String name, String suffix) {
  static final SlotPattern ANY = new SlotPattern(Kind.ANY, "", "");

  /** The forms of a pattern. */
  public enum Kind {
    /** {@code _} */
    ANY,
    /** {@code ..}: any number of parameters. */
    REST,
    /** {@code java.lang.String} */
    EXACT,
    /** {@code +java.nio.Buffer} */
    SUBTYPE,
    /** {@code self}: a type that the receiver has. */
    SELF,
    /** {@code result}: the type of the result, which is not primitive. */
    RESULT,
    /** {@code @a.Annotation("suffix")} */
    ANNOTATED
  }

  static SlotPattern parse(Tokens tokens) {
    String word = tokens.word("a type");
    Kind keyword =
        switch (word) {
          case "_" -> Kind.ANY;
          case ".." -> Kind.REST;
          case "self" -> Kind.SELF;
          case "result" -> Kind.RESULT;
          default -> null;
        };
    if (keyword != null) {
      return new SlotPattern(keyword, "", "");
    }
    Kind kind =
        word.startsWith("@") ? Kind.ANNOTATED : word.startsWith("+") ? Kind.SUBTYPE : Kind.EXACT;
    String name = kind == Kind.EXACT ? word : word.substring(1);
    if (!TermParser.isName(name.replace("[]", ""), ".")
        || name.contains("..")
        || name.startsWith(".")
        || name.endsWith(".")) {
      throw tokens.error(
          "'"
              + word
              + "' is not a type; write it qualified and erased, as in java.util.List or int[]");
    }
    String suffix = "";
    if (kind == Kind.ANNOTATED && tokens.accept("(")) {
      suffix = tokens.text();
      tokens.expect(")");
    }
    return new SlotPattern(kind, Models.normalise(name), suffix);
  }

  boolean matches(Member.Slot slot, Member member) {
    return switch (kind) {
      case ANY, REST -> true;
      case EXACT -> slot.typeName().equals(name);
      case SUBTYPE -> slot.isSubtypeOf(name);
      case SELF -> slot.fitsReceiver();
      case RESULT -> !slot.isPrimitive() && slot.typeName().equals(member.result().typeName());
      case ANNOTATED -> {
        String value = slot.annotationValue(name);
        yield value != null && value.endsWith(suffix);
      }
    };
  }
}
