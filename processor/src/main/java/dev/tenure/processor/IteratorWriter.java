package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.Iterator;
import java.util.NoSuchElementException;
import javax.lang.model.element.Modifier;

/**
 * Writes a pool's iterator.
 *
 * <p>It runs from the last position to the first. Freeing the current element then moves in one
 * that was visited or is new, so the loop needs no correction and stays a counted loop. The test
 * for other frees calls only getters: a call that is not inlined would slow every loop of the type.
 */
final class IteratorWriter {
  private IteratorWriter() {}

  /** The expression gives the element with the handle {@code current} at {@code position}. */
  static MethodSpec write(ClassName element, CodeBlock currentElement) {
    TypeName iterator = ParameterizedTypeName.get(ClassName.get(Iterator.class), element);
    TypeSpec body =
        TypeSpec.anonymousClassBuilder("")
            .addSuperinterface(iterator)
            .addField(
                FieldSpec.builder(int.class, "position", Modifier.PRIVATE)
                    .initializer("slots.size()")
                    .build())
            .addField(
                FieldSpec.builder(long.class, "seenMoves", Modifier.PRIVATE)
                    .initializer("slots.moves()")
                    .build())
            .addField(
                FieldSpec.builder(long.class, "current", Modifier.PRIVATE)
                    .initializer("-1L")
                    .build())
            .addMethod(
                Code.override(TypeName.BOOLEAN, "hasNext")
                    .addStatement("long moves = slots.moves()")
                    .addCode(
                        Code.when(
                            "moves != seenMoves && (moves != seenMoves + 1 || slots.lastFreed() !="
                                + " current)",
                            "throw slots.changedInLoop()"))
                    .addStatement("seenMoves = moves")
                    .addStatement("return position > 0")
                    .build())
            .addMethod(
                Code.override(element, "next")
                    .addCode(
                        Code.when("!hasNext()", "throw new $T()", NoSuchElementException.class))
                    .addStatement("current = slots.bitsAt(--position)")
                    .addStatement("return $L", currentElement)
                    .build())
            .addMethod(
                Code.override(TypeName.VOID, "remove")
                    .addCode(
                        Code.when(
                            "!release(current)",
                            "throw new $T($S)",
                            IllegalStateException.class,
                            "no current element"))
                    .build())
            .build();
    return Code.override(iterator, "iterator")
        .addJavadoc(
            "Visits every object. The loop may free its current element, and may allocate; new"
                + " objects\n")
        .addJavadoc("are not visited. To free any other, use {@link #freeLater}.\n")
        .addAnnotation(Api.LENDS)
        .addCode("return $L;\n", body)
        .build();
  }
}
