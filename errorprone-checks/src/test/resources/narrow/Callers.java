import com.jme3.math.Vector3f;
import com.jme3.util.TempVars;
import java.nio.ByteBuffer;
import java.util.*;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

class Callers {
  final Helpers.Reader reader = new Helpers.Reader();
  final Helpers.Batch batch = new Helpers.Batch();
  final Helpers.Box<ByteBuffer> box = new Helpers.Box<>();
  final Helpers.Bag<Object> bag = new Helpers.Bag<>();
  final Helpers.Native pointer = new Helpers.Native();
  final Helpers.Path path = new Helpers.Path();

  void wrapperRead() {
    Helpers.Reader r;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      r = new Helpers.Reader(b);
    }
    r.next(); // BUG: UseAfterReclaim
  }

  void wrapperReadTwoCallsAway() {
    Helpers.Reader r = new Helpers.Reader();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      r.point(b);
    }
    r.twice(); // BUG: UseAfterReclaim
  }

  void wrapperFromFactory() {
    Helpers.Reader r;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      r = Helpers.reader(b);
    }
    r.next(); // BUG: UseAfterReclaim
  }

  void fluentWrapper() {
    Helpers.Reader r;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      r = new Helpers.Reader().on(b);
    }
    r.data().get(0); // BUG: UseAfterReclaim
  }

  void wrapperOfWrapper() {
    Helpers.Parser p;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      p = new Helpers.Parser(new Helpers.Reader(b));
    }
    p.parse(); // BUG: UseAfterReclaim
  }

  void wrappersOtherFields() {
    Helpers.Reader r;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      r = new Helpers.Reader(b);
    }
    int n = r.position() + r.lines();
  }

  void wrapperPointedElsewhere() {
    Helpers.Reader r = new Helpers.Reader();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      r.point(b);
    }
    r.point(ByteBuffer.allocate(8));
    r.next();
  }

  void wrapperThatCopies() {
    Helpers.Reader r = new Helpers.Reader();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      r.point(b);
      r.copyOf(b);
    }
    r.next();
  }

  void fieldWrapperLeftPointing() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      reader.point(b); // BUG: BorrowEscapes
    }
  }

  void fieldWrapperDetached() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      reader.point(b);
      reader.next();
      reader.detach();
    }
  }

  void batchRead() {
    Helpers.Batch all = new Helpers.Batch();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      all.add("a", b);
    }
    all.sum(); // BUG: UseAfterReclaim
  }

  void batchFilledFromAList() {
    Helpers.Batch all = new Helpers.Batch();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      all.addAll(List.of(b));
    }
    all.sum(); // BUG: UseAfterReclaim
  }

  void batchSlotRead() {
    Helpers.Batch all = new Helpers.Batch();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      all.setFirst(b);
    }
    all.first(); // BUG: UseAfterReclaim
  }

  void batchNamesRead() {
    Helpers.Batch all = new Helpers.Batch();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      all.add("a", b);
    }
    all.names();
  }

  void batchCleared() {
    Helpers.Batch all = new Helpers.Batch();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      all.add("a", b);
      all.clear();
    }
    all.sum();
  }

  void fieldBatchLeftFull() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      batch.name("a", b); // BUG: BorrowEscapes
    }
  }

  void fieldBatchCleared() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      batch.add("a", b);
      batch.sum();
      batch.clear();
    }
  }

  void genericBoxRead() {
    Helpers.Box<ByteBuffer> mine = new Helpers.Box<>();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      mine.set(b);
    }
    mine.get().get(0); // BUG: UseAfterReclaim
  }

  void genericBoxLeftFull() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      box.set(b); // BUG: BorrowEscapes
    }
  }

  void genericBoxEmptied() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      box.set(b);
      box.set(null);
    }
  }

  void genericBagLeftFull() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      bag.put(b); // BUG: BorrowEscapes
    }
  }

  void addressKept() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      pointer.at(MemoryUtil.memAddress(b)); // BUG: BorrowEscapes
    }
  }

  void numberKept() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      pointer.at(b.getLong(0));
    }
  }

  void recordRead() {
    Helpers.Chunk c;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      c = new Helpers.Chunk("a", b);
    }
    c.bytes().get(0); // BUG: UseAfterReclaim
  }

  void recordsNameRead() {
    Helpers.Chunk c;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      c = new Helpers.Chunk("a", b);
    }
    c.name();
  }

  void identity() {
    ByteBuffer out;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      out = Helpers.same(b);
    }
    out.get(0); // BUG: UseAfterReclaim
  }

  void slice() {
    ByteBuffer out;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      out = Helpers.headerVia(b);
    }
    out.get(0); // BUG: UseAfterReclaim
  }

  void copy() {
    ByteBuffer out;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      out = Helpers.copy(b);
    }
    out.get(0);
  }

  void chosen() {
    ByteBuffer out;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      out = Helpers.either(true, b, ByteBuffer.allocate(1));
    }
    out.get(0); // BUG: UseAfterReclaim
  }

  void notChosen() {
    ByteBuffer out;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      out = Helpers.either(false, b, ByteBuffer.allocate(1));
    }
    out.get(0);
  }

  void listRead() {
    List<ByteBuffer> out;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      out = Helpers.listOf(b);
    }
    Helpers.total(out); // BUG: UseAfterReclaim
  }

  void listCounted() {
    List<ByteBuffer> out;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      out = Helpers.listOf(b);
    }
    Helpers.count(out);
  }

  void listFilled() {
    List<ByteBuffer> out = new ArrayList<>();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      Helpers.fill(out, b);
    }
    out.get(0).get(0); // BUG: UseAfterReclaim
  }

  void arrayFilled() {
    ByteBuffer[] out = new ByteBuffer[1];
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      Helpers.fill(out, b);
    }
    out[0].get(0); // BUG: UseAfterReclaim
  }

  void staticKeeps() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      Helpers.remember(b); // BUG: BorrowEscapes
    }
  }

  void staticObjectKeeps() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      Helpers.rememberAny(b); // BUG: BorrowEscapes
    }
  }

  void staticListKeepsThroughRecursion() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      Helpers.queueVia(b, 2); // BUG: BorrowEscapes
    }
  }

  void callbackRunsAtOnce() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      Helpers.run(() -> b.get(0));
    }
  }

  void callbackRunsLate() {
    Runnable work;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      work = () -> b.get(0);
    }
    Helpers.run(work); // BUG: UseAfterReclaim
  }

  void callbackGives() {
    ByteBuffer out;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      ByteBuffer b = stack.malloc(8);
      out = Helpers.get(() -> b);
    }
    out.get(0); // BUG: UseAfterReclaim
  }

  void scratchKept() {
    TempVars vars = TempVars.get();
    path.aimTwice(vars.vect1); // BUG: BorrowEscapes
    vars.release();
  }

  void scratchListed() {
    TempVars vars = TempVars.get();
    path.pass(vars.vect1); // BUG: BorrowEscapes
    vars.release();
  }

  void scratchCopied() {
    TempVars vars = TempVars.get();
    path.startAt(vars.vect1);
    path.passCopy(vars.vect1);
    vars.release();
  }

  void scratchReplaced() {
    TempVars vars = TempVars.get();
    path.aim(vars.vect1);
    path.aim(new Vector3f());
    vars.release();
  }

  void scratchStoreKept() {
    TempVars vars = TempVars.get();
    path.aim(Helpers.doubled(new Vector3f(), vars.vect1)); // BUG: BorrowEscapes
    vars.release();
  }

  void ownStoreKept() {
    TempVars vars = TempVars.get();
    path.aim(Helpers.doubled(vars.vect1, new Vector3f()));
    vars.release();
  }

  void leftOpenOnlyWhereAHelperThrows(boolean bad) {
    TempVars vars = TempVars.get();
    if (bad) {
      Helpers.fail("bad");
      return;
    }
    vars.release();
  }
}
