class Questions {
  static class Actor { float life; int team; boolean isDead() { return life <= 0; } int team() { return team; } void heal() { life++; } }
  interface Window { boolean isOpen(); void poll(); }
  record Hit() {} record Miss() {}
  FramePool<float[]> pool;
  Set<String> names; BitSet bits; MemorySegment kept;
  native boolean more();

  void computed(Actor a) { float[] v = pool.obtainOrThrow(); if (a.isDead()) { pool.reset(); } if (!a.isDead()) { v[0]++; } }
  void accessor(Actor a) { float[] v = pool.obtainOrThrow(); if (a.team() == 1) { pool.reset(); } if (a.team() == 2) { v[0]++; } }
  void text(String s) { float[] v = pool.obtainOrThrow(); if (s.equals("a")) { pool.reset(); } if (!s.equals("a")) { v[0]++; } }
  void member(String s) { float[] v = pool.obtainOrThrow(); if (names.contains(s)) { pool.reset(); } System.out.println(s); if (!names.contains(s)) { v[0]++; } }
  void bit(int i) { float[] v = pool.obtainOrThrow(); if (bits.get(i)) { pool.reset(); } if (!bits.get(i)) { v[0]++; } }
  void function(float x) { float[] v = pool.obtainOrThrow(); if (Math.abs(x) > 1) { pool.reset(); } if (Math.abs(x) <= 1) { v[0]++; } }
  void lastOfIterator(Iterator<String> all) { float[] v = pool.obtainOrThrow(); while (all.hasNext()) { all.next(); v[0]++; if (!all.hasNext()) { pool.reset(); } } }
  void lastOfQueue(Queue<String> all) { float[] v = pool.obtainOrThrow(); while (!all.isEmpty()) { all.poll(); v[0]++; if (all.isEmpty()) { pool.reset(); } } }
  void otherReceiver(Actor a, Actor b) { float[] v = pool.obtainOrThrow(); if (a.isDead()) { pool.reset(); }
    if (!b.isDead()) { v[0]++; } // BUG: UseAfterReclaim
  }
  void otherArgument(String s, String t) { float[] v = pool.obtainOrThrow(); if (names.contains(s)) { pool.reset(); }
    if (!names.contains(t)) { v[0]++; } // BUG: UseAfterReclaim
  }
  void changedByCall(Actor a) { float[] v = pool.obtainOrThrow(); if (a.isDead()) { pool.reset(); } a.heal();
    if (!a.isDead()) { v[0]++; } // BUG: UseAfterReclaim
  }
  void changedByStore(Actor a) { float[] v = pool.obtainOrThrow(); if (a.isDead()) { pool.reset(); } a.life = 1;
    if (!a.isDead()) { v[0]++; } // BUG: UseAfterReclaim
  }
  void noQuery(Random dice) { float[] v = pool.obtainOrThrow(); if (dice.nextBoolean()) { pool.reset(); }
    if (!dice.nextBoolean()) { v[0]++; } // BUG: UseAfterReclaim
  }
  void readsOn(ByteBuffer in) { float[] v = pool.obtainOrThrow(); if (in.getInt() == 0) { pool.reset(); }
    if (in.getInt() != 0) { v[0]++; } // BUG: UseAfterReclaim
  }
  void afterLoop(Actor a) { float[] v = pool.obtainOrThrow(); while (!a.isDead()) { pool.reset(); }
    v[0]++; // BUG: UseAfterReclaim
  }
  void afterBreak(Actor a) { float[] v = pool.obtainOrThrow(); while (true) { if (a.isDead()) { break; } pool.reset(); }
    v[0]++; // BUG: UseAfterReclaim
  }
  void askedBeforeLoop(Actor a) { float[] v = pool.obtainOrThrow(); if (a.isDead()) { return; } while (true) { if (a.isDead()) { break; } pool.reset(); }
    v[0]++; // BUG: UseAfterReclaim
  }
  boolean isSlow() { return names.size() > 4; }
  void ofThis() { Scope s = null; if (isSlow()) { s = pool.push(); } more(); if (isSlow()) { s.close(); } }
  void callerOfRefuted() { float[] v = pool.obtainOrThrow(); ofThis(); v[0]++; }
  void storedAndCleared(String s) { try (Arena a = Arena.ofConfined()) { MemorySegment m = a.allocate(8); if (s.isEmpty()) { kept = m; } if (s.isEmpty()) { kept = null; } } }

  void unrelatedClasses(Object e) { float[] v = pool.obtainOrThrow(); if (e instanceof Hit) { pool.reset(); } if (e instanceof Miss) { v[0]++; } }
  void subclass(Object e) { float[] v = pool.obtainOrThrow(); if (e instanceof Integer) { pool.reset(); } if (!(e instanceof Number)) { v[0]++; } }
  void twoInterfaces(Object e) { float[] v = pool.obtainOrThrow(); if (e instanceof Window) { pool.reset(); }
    if (e instanceof Runnable) { v[0]++; } // BUG: UseAfterReclaim
  }

  void atomicFlag(AtomicBoolean gone) { float[] v = pool.obtainOrThrow(); if (more()) { pool.reset(); gone.set(true); } if (!gone.get()) { v[0]++; } }
  void atomicFlagSwapped(AtomicBoolean gone) { float[] v = pool.obtainOrThrow(); pool.reset(); gone.set(true); gone.compareAndSet(true, false);
    if (!gone.get()) { v[0]++; } // BUG: UseAfterReclaim
  }
  void stoppedFromOutside(AtomicBoolean stop) { float[] v = pool.obtainOrThrow(); stop.set(false); while (!stop.get()) { pool.reset(); }
    v[0]++; // BUG: UseAfterReclaim
  }
  void polledTwice(AtomicBoolean stop) { if (stop.get()) { return; } float[] v = pool.obtainOrThrow(); more(); if (stop.get()) { pool.reset(); }
    v[0]++; // BUG: UseAfterReclaim
  }

  static class Shot { float life; boolean alive; void init() { alive = true; } void age() { alive = --life > 0; } }
  interface Sprite { boolean isVisible(); void setVisible(boolean now); }
  void flagOfInterface(Sprite s) { float[] v = pool.obtainOrThrow(); if (more()) { pool.reset(); s.setVisible(false); } if (s.isVisible()) { v[0]++; } }
  void flagOfAnother(Sprite s, Sprite t) { float[] v = pool.obtainOrThrow(); if (more()) { pool.reset(); s.setVisible(false); }
    if (t.isVisible()) { v[0]++; } // BUG: UseAfterReclaim
  }
  void flagComputed(Shot s) { float[] v = pool.obtainOrThrow(); s.init(); s.age(); if (!s.alive) { pool.reset(); }
    v[0]++; // BUG: UseAfterReclaim
  }

  float timer;
  boolean tick(float dt) { boolean over; if (over = timer + dt > 1) { pool.reset(); } return over; }
  void assignedInTest(float dt) { float[] v = pool.obtainOrThrow(); if (!tick(dt)) { v[0]++; } }

  static native int getError();
  void askedAgain() { if (getError() != 0) { return; }
    Scope s = pool.push(); // BUG: AllocatorProtocol
    more(); if (getError() != 0) { return; } s.close(); }
  void polledInLoop(AtomicBoolean stop) { while (!stop.get()) {
    Scope s = pool.push(); // BUG: AllocatorProtocol
    more(); if (stop.get()) { break; } s.close(); } }
  void askedAgainOfThis() { if (isSlow()) { return; }
    Scope s = pool.push(); // BUG: AllocatorProtocol
    names.add(""); if (!isSlow()) { s.close(); } }
}
