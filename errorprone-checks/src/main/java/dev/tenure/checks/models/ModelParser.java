package dev.tenure.checks.models;

import dev.tenure.checks.contract.Condition;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Trait;
import dev.tenure.checks.contract.Verb;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** Reads model files. */
public final class ModelParser {
  static final String FORMAT = "tenure-model";
  static final int VERSION = 2;

  /** The line after which entries speak of ownership. It is what version 2 adds. */
  static final String OWNERSHIP = "ownership";

  private ModelParser() {}

  /** Reads the model at a path that the user gave. */
  public static List<TypeEntry> read(String path) {
    return parse(TextFile.read(path, FORMAT, VERSION));
  }

  /** Reads a model; the name is for messages. */
  public static List<TypeEntry> parse(String name, byte[] bytes) {
    return parse(TextFile.decode(name, bytes, FORMAT, VERSION));
  }

  private static List<TypeEntry> parse(TextFile file) {
    List<TypeEntry> types = new ArrayList<>();
    boolean ofOwnership = false;
    List<MemberEntry> members = null;
    for (TextFile.Line line : file.lines()) {
      Tokens tokens = new Tokens(file.name(), line);
      if (tokens.accept(OWNERSHIP)) {
        if (file.version() < 2) {
          throw tokens.error("the ownership section needs 'tenure-model 2' as the first line");
        }
        ofOwnership = true;
        members = null;
      } else if (tokens.accept("type")) {
        TypeEntry type = type(file.name(), line.number(), tokens);
        types.add(type);
        members = ofOwnership ? type.ownership() : type.members();
        if (!ofOwnership && type.names().stream().anyMatch(name -> name.endsWith("**"))) {
          throw tokens.error("'**' may stand only after the line 'ownership'");
        }
      } else {
        MemberEntry member = member(file.name(), line.number(), tokens);
        if (members == null) {
          throw tokens.error("a member must follow a 'type' line");
        }
        for (Effect effect : member.contract().effects()) {
          if (effect.verb().isOfOwnership() && !ofOwnership) {
            throw tokens.error(
                "'" + effect.verb().word() + "' may stand only after the line 'ownership'");
          }
        }
        members.add(member);
      }
      if (!tokens.atEnd()) {
        throw tokens.expected("';' or the end of the line");
      }
    }
    return types;
  }

  private static TypeEntry type(String file, int line, Tokens tokens) {
    List<String> names = new ArrayList<>();
    do {
      String name = tokens.word("a qualified class name");
      int wildcard = name.endsWith(".**") ? 3 : name.endsWith(".*") ? 2 : 0;
      if (!TermParser.isName(name.substring(0, name.length() - wildcard), ".")) {
        throw tokens.error("'" + name + "' is not a class name; write it without type arguments");
      }
      names.add(Models.normalise(name));
    } while (tokens.accept("|"));
    int traits = 0;
    List<Integer> trivial = new ArrayList<>();
    if (tokens.accept(":")) {
      do {
        if (tokens.peek().equals(Verb.TRIVIAL.word())) {
          trivial.add(EffectSyntax.parse(tokens).operand(0).number());
        } else {
          traits |= trait(tokens.word("a trait"), tokens).bit();
        }
      } while (tokens.accept(";") && !tokens.atEnd());
    } else if (!tokens.atEnd()) {
      throw tokens.expected("':'");
    }
    return new TypeEntry(file, line, names, traits, trivial, new ArrayList<>(), new ArrayList<>());
  }

  static Trait trait(String word, Tokens tokens) {
    Trait trait = Trait.named(word);
    if (trait == null
        || trait == Trait.BOOLEAN
        || trait == Trait.INTEGER
        || trait == Trait.FLOATING) {
      List<String> known = new ArrayList<>();
      for (Trait each :
          EnumSet.complementOf(EnumSet.of(Trait.BOOLEAN, Trait.INTEGER, Trait.FLOATING))) {
        known.add(each.word());
      }
      throw tokens.error(
          "unknown trait '" + word + "'; the traits are " + String.join(", ", known));
    }
    return trait;
  }

  private static MemberEntry member(String file, int line, Tokens tokens) {
    boolean also = tokens.accept("also");
    boolean isStatic = tokens.accept("static");
    boolean isField = tokens.accept("field");
    if (!isField && !tokens.accept("method")) {
      throw tokens.expected("'type', 'method' or 'field'");
    }
    List<String> names = new ArrayList<>();
    do {
      String name = tokens.word("a name");
      boolean isName = TermParser.isName(name, "*") || name.equals(Member.ANY_CONSTRUCTOR);
      if (!isName || name.indexOf('*') != name.lastIndexOf('*')) {
        throw tokens.error("'" + name + "' is not a member's name with at most one '*'");
      }
      names.add(name);
    } while (tokens.accept("|"));
    List<SlotPattern> parameters = isField ? List.of() : parameters(tokens);
    SlotPattern result = tokens.accept("->") ? SlotPattern.parse(tokens) : SlotPattern.ANY;
    tokens.expect(":");
    List<Effect> effects = new ArrayList<>();
    boolean asSetters = tokens.accept("as-setters");
    if (asSetters && (also || isStatic || isField)) {
      throw tokens.error("'as-setters' is only for a plain entry of an instance method");
    }
    if (!asSetters && !tokens.accept("nothing")) {
      do {
        effects.add(EffectSyntax.parse(tokens));
      } while (tokens.accept(";") && !tokens.atEnd());
    }
    MemberEntry entry =
        new MemberEntry(
            file,
            line,
            also,
            isField,
            isStatic,
            names,
            parameters,
            result,
            new Contract(effects),
            asSetters);
    validate(entry, tokens);
    return entry;
  }

  private static List<SlotPattern> parameters(Tokens tokens) {
    List<SlotPattern> parameters = new ArrayList<>();
    tokens.expect("(");
    if (!tokens.accept(")")) {
      do {
        parameters.add(SlotPattern.parse(tokens));
      } while (tokens.accept(","));
      tokens.expect(")");
    }
    return parameters;
  }

  private static void validate(MemberEntry entry, Tokens tokens) {
    int rests = 0;
    for (SlotPattern parameter : entry.parameters()) {
      rests += parameter.kind() == SlotPattern.Kind.REST ? 1 : 0;
    }
    if (rests > 1) {
      throw tokens.error("'..' may stand only once among the parameters");
    }
    if (entry.result().kind() == SlotPattern.Kind.REST) {
      throw tokens.error("'..' stands for parameters; write '_' for any result");
    }
    int count = entry.parameters().size();
    for (Effect effect : entry.contract().effects()) {
      List<Term> terms = new ArrayList<>(effect.operands());
      for (Condition condition : effect.when()) {
        terms.add(condition.subject());
      }
      for (Term term : terms) {
        if (term.root() == Term.Root.ARGUMENT && rests == 0 && term.number() >= count) {
          throw tokens.error(
              "there is no '" + term + "' among " + count + " parameters; the first is arg0");
        }
        if (term.root() == Term.Root.THIS && entry.isStatic()) {
          throw tokens.error("a static member has no 'this'");
        }
      }
    }
  }
}
