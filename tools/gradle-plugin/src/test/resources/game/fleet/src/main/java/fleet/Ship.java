package fleet;

public final class Ship {}
