package dev.tenure.checks.bugpatterns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.testing.Cases;
import dev.tenure.checks.testing.Javac;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class HandleEqualityTest {
  @TestFactory
  Stream<DynamicTest> forms() {
    return Cases.withTenure()
        .add(
            "handles of every kind",
            """
            class Game {
              boolean a(ParticleHandle x, ParticleRef p) { return p.toHandle() == x; } // BUG: HandleEquality
              boolean b(VersionedHandle x, Handle y) { return x != y; } // BUG: HandleEquality
              <H extends Handle> boolean c(H x, List<H> all) { return all.get(0) == x; } // BUG: HandleEquality
              boolean d(ParticleHandle x) { return ParticleHandle.NULL == x; } // BUG: HandleEquality
              Predicate<Handle> e(Handle x) { return y -> y == x; } // BUG: HandleEquality
              boolean f(Handle x, Handle y, Handle z) { return x == y || x.equals(z); } // BUG: HandleEquality
            }
            """)
        .saying("'p.toHandle()' and 'x' are handles, compared with ==", "isNull()")
        .add(
            "refs",
            """
            class Game {
              boolean isSelf(ParticlePool pool, ParticleHandle handle, ParticleRef other) {
                return pool.get(handle) == other; // BUG: HandleEquality
              }

              boolean isSame(ParticleRef one, ParticleRef other) {
                return one != null && (one == other || one.equals(other));
              }
            }
            """)
        .saying("'pool.get(handle)' and 'other' are refs, compared with ==", "equals")
        .add(
            "comparisons that are right",
            """
            class Game {
              boolean a(ParticleHandle x, ParticleRef p) { return p.toHandle().equals(x); }
              boolean b(ParticleHandle x) { return x == null || null != x || x == (ParticleHandle) null; }
              boolean c(Handle x, Handle y) { return x.bits() == y.bits(); }
              boolean d(Handle x, Handle y) { return x == y || (x != null && x.equals(y)); }
              boolean e(Handle x, Handle y) { return (x != y) && !y.equals(x); }
              boolean f(Handle[] x, Handle[] y) { return x == y; }
              @SuppressWarnings("HandleEquality") boolean g(Handle x, Handle y) { return x == y; }
            }
            """)
        .tests();
  }

  @Test
  void theFixUsesEqualsOrIsNullAndNeverDereferencesAPossibleNull() {
    String fixed =
        Javac.of(
                """
                import dev.tenure.handle.VersionedHandle;
                class Game {
                  VersionedHandle target;
                  VersionedHandle other;
                  boolean a(VersionedHandle x, VersionedHandle y) { return x == y; }
                  boolean b(VersionedHandle x) { return x != VersionedHandle.NULL; }
                  boolean c(VersionedHandle x) { return target == x; }
                  boolean d() { return target != other; }
                  boolean e() { return target == VersionedHandle.NULL; }
                  boolean f(Object x, VersionedHandle y) { return (VersionedHandle) x == y; }
                }
                """)
            .fixed("HandleEquality")
            .get("Game.java");
    assertThat(fixed)
        .contains(
            "return x.equals(y);",
            "return !x.isNull();",
            "return x.equals(target);",
            "return !java.util.Objects.equals(target, other);",
            "return VersionedHandle.NULL.equals(target);",
            "return ((VersionedHandle) x).equals(y);");
    Javac.of(fixed).assertMarked();
  }
}
