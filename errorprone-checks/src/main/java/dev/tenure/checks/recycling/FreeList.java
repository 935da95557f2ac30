package dev.tenure.checks.recycling;

import com.sun.source.tree.MethodTree;
import dev.tenure.checks.javac.TypeInfo;
import java.util.List;
import javax.lang.model.element.VariableElement;

/**
 * A field in which a class keeps the objects that are not in use.
 *
 * @param takers the methods that return an object from it, or else a new one
 * @param givers the methods that put their argument, or their receiver, in it
 */
record FreeList(
    VariableElement field, TypeInfo element, List<MethodTree> takers, List<MethodTree> givers) {}
