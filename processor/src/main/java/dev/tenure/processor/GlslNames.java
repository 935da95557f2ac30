package dev.tenure.processor;

import java.util.Set;
import java.util.regex.Pattern;

/** What a Java name is in GLSL. */
final class GlslNames {
  private static final Pattern LEGAL = Pattern.compile("(?!gl_|GL_|.*__)[A-Za-z_][A-Za-z0-9_]*");

  /** The keywords and reserved words of GLSL 4.60 and GLSL ES 3.20 that Java does not share. */
  private static final Set<String> WORDS =
      Set.of(
          """
          active asm atomic_uint attribute bool buffer cast centroid coherent common discard extern \
          external filter fixed flat half highp in inline inout input invariant layout lowp mediump \
          namespace noinline noperspective out output packed partition patch precise precision \
          readonly resource restrict sample sampler samplerShadow shared sizeof smooth struct \
          subroutine superp template typedef uint uniform union unsigned using varying writeonly\
          """
              .split(" ", -1));

  private static final Pattern TYPES =
      Pattern.compile(
          "[bdfhiu]?vec[234]|d?mat[234](x[234])?|[iu]?subpassInput(MS)?"
              + "|[iu]?(sampler|image|texture)([123]D|Cube|Buffer)(Rect|MS)?(Array)?(Shadow)?");

  private GlslNames() {}

  static boolean isLegal(String name) {
    return LEGAL.matcher(name).matches();
  }

  /** The name itself, with an underscore after it if GLSL has taken the word. */
  static String of(String name) {
    return WORDS.contains(name) || TYPES.matcher(name).matches() ? name + "_" : name;
  }
}
