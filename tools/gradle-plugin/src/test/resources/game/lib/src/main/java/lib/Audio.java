package lib;

public interface Audio {}
