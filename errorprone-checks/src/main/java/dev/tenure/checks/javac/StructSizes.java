package dev.tenure.checks.javac;

import dev.tenure.checks.models.Models;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * The sizes of LWJGL's structs on a 64-bit machine.
 *
 * <p>A struct's {@code SIZEOF} is no constant: its static initialiser works it out from one
 * expression such as {@code __struct(__member(4), __member(POINTER_SIZE))}. This class evaluates
 * that expression from the class file, so it knows every binding and version, and runs none.
 */
public final class StructSizes {
  static final String STRUCT = "org.lwjgl.system.Struct";

  private static final int ICONST_0 = 3;
  private static final int ICONST_5 = 8;
  private static final int LCONST_0 = 9;
  private static final int BIPUSH = 16;
  private static final int SIPUSH = 17;
  private static final int LDC = 18;
  private static final int LDC_W = 19;
  private static final int ASTORE_0 = 75;
  private static final int AASTORE = 83;
  private static final int POP = 87;
  private static final int DUP = 89;
  private static final int GETSTATIC = 178;
  private static final int INVOKESTATIC = 184;
  private static final int ANEWARRAY = 189;

  /** The array of members that is being filled. */
  private record Members(List<StructLayout> all) {}

  private final Catalog catalog;
  private final Map<TypeInfo, Optional<StructLayout>> layouts = new HashMap<>();

  StructSizes(Catalog catalog) {
    this.catalog = catalog;
  }

  /** The size of a struct in bytes, or 0 if the type is none or its size is not known. */
  public int of(TypeInfo type) {
    StructLayout layout = layoutOf(type);
    return layout == null ? 0 : layout.size();
  }

  private @Nullable StructLayout layoutOf(TypeInfo type) {
    // An extension's struct that became part of the core is a subclass with no layout of its own.
    for (TypeInfo each : type.lineage()) {
      if (each.isSubtypeOf(STRUCT) && !each.declared("SIZEOF").isEmpty()) {
        if (layouts.putIfAbsent(each, Optional.empty()) == null) {
          layouts.put(each, Optional.ofNullable(read(each.element())));
        }
        return layouts.getOrDefault(each, Optional.empty()).orElse(null);
      }
    }
    return null;
  }

  private @Nullable StructLayout read(@Nullable TypeElement type) {
    JavaFileObject file = type == null ? null : Symbols.classFileOf(type);
    if (file == null) {
      return null;
    }
    try (InputStream in = file.openInputStream()) {
      return evaluate(new StaticInitialiser(in.readAllBytes()));
    } catch (IOException e) {
      // A request of unknown size can only hide a finding.
      return null;
    }
  }

  /** Runs the code until it stores its layout. Any instruction that this does not know ends it. */
  private @Nullable StructLayout evaluate(StaticInitialiser initialiser) {
    ByteBuffer code = initialiser.code();
    List<@Nullable Object> stack = new ArrayList<>();
    while (code.hasRemaining()) {
      int opcode = Byte.toUnsignedInt(code.get());
      switch (opcode) {
        case LCONST_0 -> stack.add(null);
        case BIPUSH -> stack.add((int) code.get());
        case SIPUSH -> stack.add((int) code.getShort());
        case LDC -> stack.add(initialiser.integer(Byte.toUnsignedInt(code.get())));
        case LDC_W -> stack.add(initialiser.integer(code.getChar()));
        case POP -> pop(stack);
        case DUP -> stack.add(stack.get(stack.size() - 1));
        case GETSTATIC -> stack.add(field(initialiser.reference(code.getChar())));
        case INVOKESTATIC -> stack.add(call(initialiser.reference(code.getChar()), stack));
        case ANEWARRAY -> {
          code.getChar();
          stack.set(stack.size() - 1, new Members(new ArrayList<>()));
        }
        case AASTORE -> {
          Object element = pop(stack);
          pop(stack);
          if (!(pop(stack) instanceof Members members && element instanceof StructLayout member)) {
            return null;
          }
          members.all().add(member);
        }
        case ASTORE_0 -> {
          return pop(stack) instanceof StructLayout layout ? layout : null;
        }
        default -> {
          if (opcode < ICONST_0 || opcode > ICONST_5) {
            return null;
          }
          stack.add(opcode - ICONST_0);
        }
      }
    }
    return null;
  }

  private static @Nullable Object pop(List<@Nullable Object> stack) {
    return stack.isEmpty() ? null : stack.remove(stack.size() - 1);
  }

  private @Nullable Integer field(StaticInitialiser.Reference field) {
    return switch (field.name()) {
      case "POINTER_SIZE", "CLONG_SIZE" -> 8;
      case "BITS64" -> 1;
      case "BITS32", "DEFAULT_ALIGN_AS" -> 0;
      case "DEFAULT_PACK_ALIGNMENT" -> StructLayout.UNPACKED;
      case "SIZEOF", "ALIGNOF" -> {
        TypeInfo owner = catalog.typeNamed(Models.normalise(field.owner().replace('/', '.')));
        StructLayout nested = owner == null ? null : layoutOf(owner);
        if (nested == null) {
          yield null;
        }
        yield field.name().equals("SIZEOF") ? nested.size() : nested.alignment();
      }
      default -> null;
    };
  }

  /** Takes a call's arguments off the stack. A layout method has numbers, then its members. */
  private static @Nullable StructLayout call(
      StaticInitialiser.Reference method, List<@Nullable Object> stack) {
    String descriptor = method.descriptor();
    int array = descriptor.indexOf('[');
    List<StructLayout> members =
        array >= 0 && pop(stack) instanceof Members given ? given.all() : List.of();
    int count = (array >= 0 ? array : descriptor.indexOf(')')) - 1;
    List<Integer> numbers = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      if (pop(stack) instanceof Integer number) {
        numbers.add(0, number);
      }
    }
    return numbers.size() == count ? StructLayout.of(method.name(), numbers, members) : null;
  }
}
