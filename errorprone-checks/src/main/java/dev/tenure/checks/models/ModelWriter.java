package dev.tenure.checks.models;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;

/** Writes the model of one class. */
public final class ModelWriter {
  private final String typeLine;
  private final StringBuilder fields = new StringBuilder();
  private final StringBuilder loans = new StringBuilder();
  private final StringBuilder ownership = new StringBuilder();

  public ModelWriter(String typeName) {
    typeLine = "type " + typeName + "\n";
  }

  /** Adds an entry that matches exactly this method. */
  public void add(Member method, Contract contract) {
    write(method, contract, loans);
  }

  /** The same, in the ownership section. */
  public void addOwnership(Member method, Contract contract) {
    write(method, contract, ownership);
  }

  private static void write(Member method, Contract contract, StringBuilder text) {
    text.append(method.isStatic() ? "  static method " : "  method ");
    text.append(method.name()).append('(');
    for (int i = 0; i < method.parameterCount(); i++) {
      text.append(i == 0 ? "" : ", ").append(method.parameter(i).typeName());
    }
    text.append("): ").append(describe(contract)).append('\n');
  }

  /** Adds an entry for a field. */
  public void addField(String name, Contract contract) {
    fields.append("  field ").append(name).append(": ").append(describe(contract)).append('\n');
  }

  /** Takes back the entries that {@link #add} has added. */
  public void dropLoans() {
    loans.setLength(0);
  }

  /** The effects of a contract, as a model spells them. */
  public static String describe(Contract contract) {
    StringBuilder effects = new StringBuilder();
    for (Effect effect : contract.effects()) {
      EffectSyntax.write(effect, effects.append(effects.length() == 0 ? "" : "; "));
    }
    return effects.length() == 0 ? "nothing" : effects.toString();
  }

  public boolean isEmpty() {
    return fields.length() + loans.length() + ownership.length() == 0;
  }

  /** The model, in the oldest version of the format that can hold it. */
  public String text() {
    if (ownership.length() == 0) {
      return ModelParser.FORMAT + " 1\n" + typeLine + fields + loans;
    }
    return ModelParser.FORMAT
        + " 2\n"
        + typeLine
        + fields
        + loans
        + ModelParser.OWNERSHIP
        + "\n"
        + typeLine
        + ownership;
  }
}
