package dev.tenure.checks.bugpatterns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Cases;
import dev.tenure.checks.testing.Javac;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class LifetimeContractTest {
  @TestFactory
  Stream<DynamicTest> forms() {
    return Cases.withTenure()
        .add(
            "BorrowedFrom names nothing",
            """
            class Base { FramePool<int[]> inherited; }
            class Game extends Base {
              FramePool<int[]> frame;
              int count;
              @BorrowedFrom("fraem") int[] misspelt; // BUG: LifetimeContract
              @BorrowedFrom("count") int[] noLender; // BUG: LifetimeContract
              @BorrowedFrom("itself") int[] itself; // BUG: LifetimeContract
              @BorrowedFrom("frame") String text; // BUG: LifetimeContract
              @BorrowedFrom("frame") int[] good;
              @BorrowedFrom("inherited") List<int[]> list;
              @BorrowedFrom int[] any;
            }
            """)
        .saying("Did you mean \"frame\"?")
        .add(
            "annotations that cannot apply",
            """
            abstract class Game {
              @Lends abstract void a(); // BUG: LifetimeContract
              @Lends abstract String b(); // BUG: LifetimeContract
              @Fallible abstract void c(); // BUG: LifetimeContract
              abstract void d(@Lends FramePool<int[]> frame); // BUG: LifetimeContract
              abstract void e(@Reclaims int frame); // BUG: LifetimeContract
              abstract void f(@Frees boolean block); // BUG: LifetimeContract
              @Reclaims static void g(FramePool<int[]> frame) { frame.reset(); } // BUG: LifetimeContract
              @Lends abstract int[] h();
              @Lends abstract long address();
              @Fallible abstract int slot();
              abstract void i(@Frees long address, @Retained Object kept, @Fallible int[] maybe);
              static void j(@Reclaims FramePool<int[]> frame) { frame.reset(); }
            }
            """)
        .add(
            "the body borrows from another lender",
            """
            class Game {
              FramePool<int[]> own;
              int[] a(@Lends FramePool<int[]> x, FramePool<int[]> y) { return y.obtainOrThrow(); } // BUG: LifetimeContract
              @Lends int[] b(FramePool<int[]> x) { return x.obtainOrThrow(); } // BUG: LifetimeContract
              int[] c(@Lends FramePool<int[]> x) { return own.obtainOrThrow(); } // BUG: LifetimeContract
              int[] d(@Lends FramePool<int[]> x, FramePool<int[]> y) { return x.obtainOrThrow(); }
              @Lends int[] e() { return own.obtainOrThrow(); }
            }
            """)
        .saying("says that it returns a loan of 'x', but its body returns a loan of 'y'")
        .add(
            "the body does not do it",
            """
            class Game {
              int used;
              ByteBuffer kept;
              Consumer<Object> unknown;
              void a(@Reclaims FramePool<int[]> x) { used = x.used(); } // BUG: LifetimeContract
              void b(@Reclaims FramePool<int[]> x, FramePool<int[]> y) { y.reset(); } // BUG: LifetimeContract
              void c(@Frees ByteBuffer block) { used = block.remaining(); } // BUG: LifetimeContract
              void d(@Retained ByteBuffer block) { used = block.remaining(); } // BUG: LifetimeContract
              int[] e(@Lends FramePool<int[]> x) { return new int[x.used()]; } // BUG: LifetimeContract
              void f(@Reclaims FramePool<int[]> x) { if (x.used() > 8) x.reset(); }
              void g(@Reclaims FramePool<int[]> x) { f(x); }
              void h(@Frees ByteBuffer block) { unknown.accept(block); }
              void i(@Retained ByteBuffer block) { kept = block.slice(); }
              void j(@Reclaims FramePool<int[]> x) {}
              record Holder(@Retained ByteBuffer block) { Holder { System.gc(); } }
            }
            """)
        .add(
            "a lender's primitives",
            """
            @Lender(Lender.Kind.RECURRING)
            interface Bump {
              @Lends int[] take();
              @Reclaims void reset();
              void trim();
            }
            """,
            """
            class Ring implements Bump {
              final int[][] slots = new int[8][4];
              int top;
              @Override @Lends public int[] take() { return slots[top++]; }
              @Override public void reset() { top = 0; }
              @Override public void trim() {}
              void giveBack(@Frees int[] block) { top--; }
              static void resetOther(@Reclaims Ring other) { other.top = 0; }
            }
            class Closing extends Ring implements AutoCloseable, Supplier<int[]> {
              @Override @Reclaims public void close() { top = 0; }
              @Override @Lends public int[] get() { return take(); }
            }
            """)
        .add(
            "an override says more",
            """
            @Lender(Lender.Kind.RECURRING)
            interface Bump {
              @Lends int[] take();
              @Reclaims void reset();
              void trim();
            }
            """,
            """
            interface Sink {
              void write(ByteBuffer data);
              void keep(@Retained ByteBuffer data);
              void end(FramePool<int[]> frame);
            }
            abstract class Game implements Sink, Bump {
              @Override public abstract void write(@Retained ByteBuffer data); // BUG: LifetimeContract
              @Override public abstract void keep(@Retained ByteBuffer data);
              @Override public abstract void end(@Reclaims FramePool<int[]> frame); // BUG: LifetimeContract
              @Override @Reclaims public abstract void trim(); // BUG: LifetimeContract
              @Override @Fallible public abstract int[] take(); // BUG: LifetimeContract
              @Override @Reclaims public abstract void reset();
            }
            """)
        .saying("this override keeps 'data', which Sink.write does not declare")
        .add(
            "an override's body does more",
            """
            interface Source {
              int[] next(@Lends FramePool<int[]> x, FramePool<int[]> y);
            }
            class Wrong implements Source {
              public int[] next(FramePool<int[]> x, FramePool<int[]> y) { return y.obtainOrThrow(); } // BUG: LifetimeContract
            }
            class Resets implements Source {
              public int[] next(FramePool<int[]> x, FramePool<int[]> y) { y.reset(); return x.obtainOrThrow(); } // BUG: LifetimeContract
            }
            class Right implements Source {
              public int[] next(FramePool<int[]> x, FramePool<int[]> y) { return x.obtainOrThrow(); }
            }
            class Less implements Source {
              public int[] next(FramePool<int[]> x, FramePool<int[]> y) { return new int[4]; }
            }
            """)
        .tests();
  }

  private static final String UNDECLARED =
      """
      import dev.tenure.handle.HandleAllocator;
      import dev.tenure.handle.VersionedHandle;
      import dev.tenure.pool.FramePool;
      import java.nio.ByteBuffer;

      public class Scratch {
        private FramePool<int[]> own;
        private ByteBuffer kept;
        private String name;

        public static int[] take(FramePool<int[]> frame) { return frame.obtain(); } // BUG: LifetimeContract
        public int[] takeOwn() { return own.obtainOrThrow(); } // BUG: LifetimeContract
        public static void end(FramePool<int[]> frame) { frame.reset(); } // BUG: LifetimeContract
        public static void drop(HandleAllocator all, VersionedHandle h) { all.free(h); } // BUG: LifetimeContract
        public void keep(ByteBuffer data) { kept = data; } // BUG: LifetimeContract
        public ByteBuffer head(ByteBuffer data) { return data.slice(); } // BUG: LifetimeContract
        public void rename(String text) { name = text; }
        public int used(FramePool<int[]> frame) { return frame.used(); }
        static void internal(FramePool<int[]> frame) { frame.reset(); }
      }
      """;

  private static Javac requiring(String source) {
    return Javac.of(source).errorProne("-XepOpt:Tenure:RequireContracts");
  }

  @Test
  void contractsAreRequiredOnlyOnRequest() {
    requiring(UNDECLARED).assertMarked();
    assertThat(Javac.of(UNDECLARED).compile().findings()).isEmpty();
  }

  @Test
  void theFixDeclaresWhatWasInferred() {
    String fixed = requiring(UNDECLARED).fixed("LifetimeContract").get("Scratch.java");
    assertThat(fixed)
        .contains(
            "@Fallible public static int[] take(@Lends FramePool<int[]> frame)",
            "@Lends public int[] takeOwn()",
            "end(@Reclaims FramePool<int[]> frame)",
            "@Frees VersionedHandle h",
            "keep(@Retained ByteBuffer data)");
    assertThat(requiring(fixed).compile().findings()).isEmpty();
  }
}
