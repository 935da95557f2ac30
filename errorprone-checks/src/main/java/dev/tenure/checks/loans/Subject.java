package dev.tenure.checks.loans;

import dev.tenure.checks.contract.Term;
import dev.tenure.checks.flow.values.Cell;
import dev.tenure.checks.flow.values.Obj;
import dev.tenure.checks.flow.values.Value;
import dev.tenure.checks.ir.Site;
import dev.tenure.checks.javac.Symbols;

/**
 * What a message calls the value that died.
 *
 * @param holder what the code names at the place, if that only holds the value; else empty
 */
record Subject(String name, String holder) {
  static Subject named(String name) {
    return new Subject(name, "");
  }

  /**
   * Names a dead value as the source does, where it can.
   *
   * @param path the steps from the expression at the site to the value that is used
   */
  static Subject of(Site site, Value used, Term path, Ledger.Death death) {
    String written =
        path.depth() == 0 ? plain(site, used, death) : reached(site, path, used, death);
    Cell.Entry stored = death.stored();
    return stored == null ? named(written) : new Subject(own(death.obj(), death), written);
  }

  private static String plain(Site site, Value used, Ledger.Death death) {
    Obj only = used.only();
    String name =
        only != null && !only.name().isEmpty()
            ? only.name()
            : death.stored() == null ? death.obj().name() : "";
    return site.isName() || name.isEmpty() ? site.quote() : name;
  }

  /** A callee has followed a path. One of fields is spelt out, such as {@code owner.grid}. */
  private static String reached(Site site, Term path, Value used, Ledger.Death death) {
    String fields = "";
    for (Term rest = path; rest.depth() > 0; rest = rest.parent()) {
      String step = rest.lastStep();
      if (Term.isElement(step) || step.startsWith("#")) {
        return own(used.only() != null ? used.only() : death.obj(), death);
      }
      fields = "." + step + fields;
    }
    boolean qualified = site.isName() && !Symbols.isThis(Symbols.of(site.tree()));
    return qualified ? site.quote() + fields : fields.substring(1);
  }

  /** An object's own name. One that only has its holder's goes by the call that lent it. */
  private static String own(Obj obj, Ledger.Death death) {
    Obj holder = obj.holder();
    boolean inherited = holder != null && holder.name().equals(obj.name());
    if (!obj.name().isEmpty() && !inherited) {
      return obj.name();
    }
    Site lent = death.loan() == null ? null : death.loan().site();
    if (!death.obj().name().isEmpty() && !death.obj().equals(obj)) {
      return death.obj().name();
    }
    return lent != null ? lent.quote() : "";
  }
}
