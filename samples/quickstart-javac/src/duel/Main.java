package duel;

/** A knight fights a troll, and is left with a handle that knows the troll is gone. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    FighterPool fighters = new FighterPool();
    FighterHandle troll = fighters.allocateOrThrow(new Fighter(30, FighterHandle.NULL));
    FighterHandle knight = fighters.allocateOrThrow(new Fighter(10, troll));

    FighterRef victim = fighters.get(troll);
    victim.setHealth(victim.health() - 30);
    // Swap the next two lines, and the build fails with UseAfterReclaim.
    System.out.println("The troll falls with " + victim.health() + " health");
    fighters.free(troll);

    System.out.println(
        "The knight has an enemy: " + fighters.isValid(fighters.get(knight).enemy()));
  }
}
