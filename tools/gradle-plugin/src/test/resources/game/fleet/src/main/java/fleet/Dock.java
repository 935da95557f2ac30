package fleet;

final class Dock {
  // void scrap(Fleet fleet, com.badlogic.gdx.utils.Pool<Ship> pool) {
  //   Ship ship = pool.obtain();
  //   fleet.lead(ship);
  //   pool.free(ship);
  // }
}
