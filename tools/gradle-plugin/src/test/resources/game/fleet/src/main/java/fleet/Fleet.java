package fleet;

public final class Fleet {
  private Ship flagship;

  public void lead(Ship ship) {
    flagship = ship;
  }
}
