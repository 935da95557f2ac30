package lib;

public final class Point {
  public float x, y;
}
