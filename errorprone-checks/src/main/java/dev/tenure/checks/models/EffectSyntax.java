package dev.tenure.checks.models;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Reading;
import dev.tenure.checks.contract.Requirement;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Reads and writes effects, both driven by each verb's syntax. */
final class EffectSyntax {
  private static final Map<String, Verb> VERBS = new TreeMap<>();
  private static final Map<Verb, String[]> PARTS = new EnumMap<>(Verb.class);

  static {
    for (Verb verb : Verb.values()) {
      VERBS.put(verb.word(), verb);
      PARTS.put(verb, verb.syntax().split(" ", -1));
    }
  }

  private EffectSyntax() {}

  static Effect parse(Tokens tokens) {
    String word = tokens.word("an effect");
    Verb verb = VERBS.get(word);
    if (verb == null) {
      throw tokens.error(
          "unknown effect '" + word + "'; the effects are " + String.join(", ", VERBS.keySet()));
    }
    List<Term> operands = operands(verb, tokens);
    List<Condition> when = new ArrayList<>();
    if (tokens.accept("if")) {
      do {
        when.add(condition(tokens));
      } while (tokens.accept("and"));
    }
    boolean sometimes = tokens.accept("sometimes");
    String via = tokens.accept("via") ? tokens.text() : "";
    Effect effect = new Effect(verb, List.copyOf(operands), List.copyOf(when), sometimes, via);
    validate(effect, tokens);
    return effect;
  }

  private static List<Term> operands(Verb verb, Tokens tokens) {
    String[] parts = Objects.requireNonNull(PARTS.get(verb));
    List<Term> operands = new ArrayList<>();
    boolean present = true;
    for (int i = 1; i < parts.length; i++) {
      switch (parts[i]) {
        case "_" -> operands.add(TermParser.parse(tokens));
        case "WORD" -> operands.add(Term.word(tokens.word("a word")));
        case "?" ->
            operands.add(present && !endsOperands(tokens) ? TermParser.parse(tokens) : Term.RESULT);
        case "..." -> {
          while (present && !endsOperands(tokens)) {
            operands.add(TermParser.parse(tokens));
          }
        }
        default -> {
          present = tokens.accept(parts[i]);
          boolean optional = parts[i + 1].equals("?") || parts[i + 1].equals("...");
          if (present ? endsOperands(tokens) : !optional) {
            throw tokens.expected("the form '" + verb.syntax().replace('?', '_') + "'");
          }
        }
      }
    }
    return operands;
  }

  private static boolean endsOperands(Tokens tokens) {
    return switch (tokens.peek()) {
      case "", ";", "if", "sometimes", "via" -> true;
      default -> false;
    };
  }

  private static Condition condition(Tokens tokens) {
    Term subject = TermParser.parse(tokens);
    tokens.expect("is");
    boolean holds = !tokens.accept("not");
    for (Condition.Question question : Condition.Question.values()) {
      if (tokens.accept(question.word())) {
        return new Condition(subject, question, holds);
      }
    }
    throw tokens.expected("true, null, positive, valid or live");
  }

  private static void validate(Effect effect, Tokens tokens) {
    switch (effect.verb()) {
      case MARKS -> ModelParser.trait(effect.operand(1).name(), tokens);
      case REQUIRES -> {
        if (Requirement.named(effect.operand(1).name()) == null) {
          throw tokens.error(
              "unknown requirement '"
                  + effect.operand(1)
                  + "'; use power-of-two, non-negative, positive or index-width");
        }
      }
      case GAUGES -> {
        if (Reading.named(effect.operand(1).name()) == null) {
          throw tokens.error(
              "unknown reading '" + effect.operand(1) + "'; use used, spare or limit");
        }
      }
      case STORES -> {
        if (effect.operand(1).depth() == 0) {
          throw tokens.error("'stores' needs a field or an element to store in, as in this.name");
        }
      }
      case EMPTY -> {
        for (Condition condition : effect.when()) {
          if (!condition.subject().equals(Term.RESULT)) {
            throw tokens.error("'empty' can depend on the result only");
          }
        }
      }
      case TRIVIAL -> {
        if (effect.operand(0).root() != Term.Root.NUMBER) {
          throw tokens.error("'trivial' needs the index of a type parameter, from 0");
        }
      }
      default -> {}
    }
  }

  static void write(Effect effect, StringBuilder text) {
    String[] parts = Objects.requireNonNull(PARTS.get(effect.verb()));
    Iterator<Term> operands = effect.operands().iterator();
    text.append(parts[0]);
    for (int i = 1; i < parts.length && operands.hasNext(); i++) {
      switch (parts[i]) {
        case "_", "WORD", "?" -> text.append(' ').append(operands.next());
        case "..." -> {
          while (operands.hasNext()) {
            text.append(' ').append(operands.next());
          }
        }
        default -> text.append(' ').append(parts[i]);
      }
    }
    for (int i = 0; i < effect.when().size(); i++) {
      text.append(i == 0 ? " if " : " and ").append(effect.when().get(i));
    }
    text.append(effect.sometimes() ? " sometimes" : "");
    if (!effect.via().isEmpty()) {
      text.append(" via \"");
      text.append(effect.via().replace("\\", "\\\\").replace("\"", "\\\"")).append('"');
    }
  }
}
