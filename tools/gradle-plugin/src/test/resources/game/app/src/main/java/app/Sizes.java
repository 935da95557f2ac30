package app;

final class Sizes {
  static final int MAX = 4100;
}
