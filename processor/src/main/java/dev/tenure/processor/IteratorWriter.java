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
 * Writes the iterator of a pool or of its cursor.
 *
 * <p>It runs from the last position to the first. Freeing the current element then moves in one
 * that was visited or is new, so the loop needs no correction. In a sorted pool it runs from first
 * to last, and when a free moves in one that is still to be visited, it lowers {@code end} and so
 * comes to the same position again. Either way {@code remaining} counts down by one, which keeps it
 * a counted loop. The test for other frees calls only getters: a call that is not inlined would
 * slow every loop of the type.
 */
final class IteratorWriter {
  private IteratorWriter() {}

  static TypeName iteratorOf(ClassName element) {
    return ParameterizedTypeName.get(ClassName.get(Iterator.class), element);
  }

  /**
   * Fills in an iterator class, which has {@code slots} in scope and begins at {@code start()}.
   *
   * @param pool the pool, as that class names it
   * @param currentElement gives the element with the handle {@code current} at {@code position}
   * @param reused whether the iterator lives on the heap. The JIT vectorises a loop over such a one
   *     only if each step tests for frees once, so its {@code hasNext} tests only at the end.
   */
  static TypeSpec write(
      TypeSpec.Builder type,
      ClassName element,
      CodeBlock pool,
      CodeBlock currentElement,
      boolean reused) {
    return type.addSuperinterface(iteratorOf(element))
        .addField(FieldSpec.builder(boolean.class, "forward", Modifier.PRIVATE).build())
        .addField(int.class, "end", Modifier.PRIVATE)
        .addField(int.class, "remaining", Modifier.PRIVATE)
        .addField(long.class, "seenMoves", Modifier.PRIVATE)
        .addField(long.class, "current", Modifier.PRIVATE)
        .addMethod(
            MethodSpec.methodBuilder("start")
                .returns(iteratorOf(element))
                .addStatement("forward = slots.loopsForward()")
                .addStatement("end = slots.size()")
                .addStatement("remaining = end")
                .addStatement("seenMoves = slots.moves()")
                .addStatement("current = -1L")
                .addStatement("return this")
                .build())
        .addMethod(
            MethodSpec.methodBuilder("catchUp")
                .addModifiers(Modifier.PRIVATE)
                .addStatement("long moves = slots.moves()")
                .beginControlFlow("if (moves != seenMoves)")
                .addCode(
                    Code.when(
                        "moves != seenMoves + 1 || slots.lastFreed() != current",
                        "throw slots.changedInLoop(seenMoves)"))
                .addStatement("end = $T.min(end, slots.lastVacated())", Math.class)
                .endControlFlow()
                .addStatement("seenMoves = moves")
                .build())
        .addMethod(
            Code.override(TypeName.BOOLEAN, "hasNext")
                .addCode(reused ? Code.when("remaining > 0", "return true") : CodeBlock.of(""))
                .addStatement("catchUp()")
                .addStatement(reused ? "return false" : "return remaining > 0")
                .build())
        .addMethod(
            Code.override(element, "next")
                .addCode(
                    Code.when("remaining <= 0", "throw new $T()", NoSuchElementException.class))
                .addStatement("catchUp()")
                .addStatement("int position = forward ? end - remaining : remaining - 1")
                .addStatement("remaining--")
                .addStatement("current = slots.bitsAt(position)")
                .addStatement("return $L", currentElement)
                .build())
        .addMethod(
            Code.override(TypeName.VOID, "remove")
                .beginControlFlow("if (!$L.release(current))", pool)
                .addStatement("throw new $T($S)", IllegalStateException.class, "no current element")
                .endControlFlow()
                .build())
        .build();
  }
}
