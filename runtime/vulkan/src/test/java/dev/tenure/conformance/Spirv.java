package dev.tenure.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.conformance.RandomStruct.Scalar;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.Shaderc;
import org.lwjgl.util.spvc.Spvc;
import org.lwjgl.util.spvc.SpvcReflectedResource;

/** The one block of a shader, as glslang lays it out and SPIRV-Cross reads it back. */
final class Spirv {
  /** glslang builds its tables anew whenever it has no compiler left, which is slow. */
  private static final long COMPILER = Shaderc.shaderc_compiler_initialize();

  final Map<String, Place> places = new HashMap<>();

  /** The scalar, columns and rows at each place. */
  final Map<String, List<Object>> types = new HashMap<>();

  private final long reflection;

  Spirv(String declarations) {
    ByteBuffer code = compile(declarations + "void main() {}");
    IntBuffer words = MemoryUtil.memAlloc(code.limit()).put(code).flip().asIntBuffer();
    long context = pointer(Spvc::spvc_context_create);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long parsed =
          pointer(out -> Spvc.spvc_context_parse_spirv(context, words, words.limit(), out));
      reflection =
          pointer(
              out ->
                  Spvc.spvc_context_create_compiler(
                      context, Spvc.SPVC_BACKEND_NONE, parsed, Spvc.SPVC_CAPTURE_MODE_COPY, out));
      long resources = pointer(out -> Spvc.spvc_compiler_create_shader_resources(reflection, out));
      PointerBuffer count = stack.mallocPointer(1);
      for (int kind :
          List.of(Spvc.SPVC_RESOURCE_TYPE_UNIFORM_BUFFER, Spvc.SPVC_RESOURCE_TYPE_STORAGE_BUFFER)) {
        long list =
            pointer(
                out -> Spvc.spvc_resources_get_resource_list_for_type(resources, kind, out, count));
        if (count.get(0) > 0) {
          addMembers(SpvcReflectedResource.nbase_type_id(list), 0, "");
        }
      }
    } finally {
      Spvc.spvc_context_destroy(context);
      MemoryUtil.memFree(words);
    }
  }

  /** Compiles a vertex shader for Vulkan 1.0. */
  static ByteBuffer compile(String source) {
    long options = Shaderc.shaderc_compile_options_initialize();
    Shaderc.shaderc_compile_options_set_auto_bind_uniforms(options, true);
    long result =
        Shaderc.shaderc_compile_into_spv(
            COMPILER,
            "#version 450\n" + source,
            Shaderc.shaderc_vertex_shader,
            "test",
            "main",
            options);
    try {
      assertThat(Shaderc.shaderc_result_get_error_message(result)).as(source).isEmpty();
      ByteBuffer code = Shaderc.shaderc_result_get_bytes(result);
      return ByteBuffer.allocate(code.limit()).put(code).flip();
    } finally {
      Shaderc.shaderc_result_release(result);
      Shaderc.shaderc_compile_options_release(options);
    }
  }

  private void addMembers(int structId, int start, String prefix) {
    long struct = Spvc.spvc_compiler_get_type_handle(reflection, structId);
    for (int i = 0; i < Spvc.spvc_type_get_num_member_types(struct); i++) {
      int member = i;
      String name = prefix + Spvc.spvc_compiler_get_member_name(reflection, structId, member);
      long type =
          Spvc.spvc_compiler_get_type_handle(reflection, Spvc.spvc_type_get_member_type(struct, i));
      int offset =
          start
              + number(
                  out ->
                      Spvc.spvc_compiler_type_struct_member_offset(
                          reflection, struct, member, out));
      int columnStride =
          Spvc.spvc_type_get_columns(type) == 1
              ? 0
              : number(
                  out ->
                      Spvc.spvc_compiler_type_struct_member_matrix_stride(
                          reflection, struct, member, out));
      if (Spvc.spvc_type_get_num_array_dimensions(type) == 0) {
        add(type, name, new Place(offset, columnStride));
        continue;
      }
      int stride =
          number(
              out ->
                  Spvc.spvc_compiler_type_struct_member_array_stride(
                      reflection, struct, member, out));
      for (int index = 0; index < Spvc.spvc_type_get_array_dimension(type, 0); index++) {
        add(type, name + "[" + index + "]", new Place(offset + index * stride, columnStride));
      }
    }
  }

  private void add(long type, String name, Place place) {
    int base = Spvc.spvc_type_get_basetype(type);
    if (base == Spvc.SPVC_BASETYPE_STRUCT) {
      addMembers(Spvc.spvc_type_get_base_type_id(type), place.offset(), name + ".");
      return;
    }
    Scalar scalar =
        switch (base) {
          case Spvc.SPVC_BASETYPE_FP32 -> Scalar.FLOAT;
          case Spvc.SPVC_BASETYPE_FP64 -> Scalar.DOUBLE;
          case Spvc.SPVC_BASETYPE_INT32 -> Scalar.INT;
          case Spvc.SPVC_BASETYPE_UINT32 -> Scalar.UINT;
          default -> throw new AssertionError(name + " has the base type " + base);
        };
    places.put(name, place);
    types.put(
        name,
        List.of(scalar, Spvc.spvc_type_get_columns(type), Spvc.spvc_type_get_vector_size(type)));
  }

  private static long pointer(ToIntFunction<PointerBuffer> call) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer out = stack.mallocPointer(1);
      assertThat(call.applyAsInt(out)).isEqualTo(Spvc.SPVC_SUCCESS);
      return out.get(0);
    }
  }

  private static int number(ToIntFunction<IntBuffer> call) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer out = stack.mallocInt(1);
      assertThat(call.applyAsInt(out)).isEqualTo(Spvc.SPVC_SUCCESS);
      return out.get(0);
    }
  }
}
