package dev.tenure.checks.models;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;

/** Writes the model of one class. */
public final class ModelWriter {
  private final StringBuilder text = new StringBuilder();
  private boolean empty = true;

  public ModelWriter(String typeName) {
    text.append(ModelParser.FORMAT).append(' ').append(ModelParser.VERSION);
    text.append("\ntype ").append(typeName).append('\n');
  }

  /** Adds an entry that matches exactly this method. */
  public void add(Member method, Contract contract) {
    empty = false;
    text.append(method.isStatic() ? "  static method " : "  method ");
    text.append(method.name()).append('(');
    for (int i = 0; i < method.parameterCount(); i++) {
      text.append(i == 0 ? "" : ", ").append(method.parameter(i).typeName());
    }
    text.append("): ").append(describe(contract)).append('\n');
  }

  /** Adds an entry for a field. */
  public void addField(String name, Contract contract) {
    empty = false;
    text.append("  field ").append(name).append(": ").append(describe(contract)).append('\n');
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
    return empty;
  }

  public String text() {
    return text.toString();
  }
}
