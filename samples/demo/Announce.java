/** Step 1 of the demo. Run from source, because nothing is built yet and {@code -q} is silent. */
final class Announce {
  private Announce() {}

  public static void main(String[] args) {
    System.out.println(
        "[1/5] Building the runtime, the processor, the checks and the rules on JDK "
            + Runtime.version().feature()
            + ", then the samples with them");
  }
}
