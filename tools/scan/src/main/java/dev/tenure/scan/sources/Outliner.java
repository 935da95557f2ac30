package dev.tenure.scan.sources;

import com.sun.tools.javac.api.BasicJavacTask;
import com.sun.tools.javac.parser.Scanner;
import com.sun.tools.javac.parser.ScannerFactory;
import com.sun.tools.javac.parser.Tokens.TokenKind;
import com.sun.tools.javac.util.Log;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import javax.lang.model.element.Name;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Makes outlines with javac's tokenizer, which is cheap and accepts any text. */
final class Outliner {
  private final ScannerFactory scanners;

  /** One string for each word, however many files use it. */
  private final Map<Name, String> spellings = new HashMap<>();

  Outliner() {
    BasicJavacTask task =
        (BasicJavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, ignored -> {}, List.of("-proc:none"), null, null);
    scanners = ScannerFactory.instance(task.getContext());
    // The tokenizer wants a file to blame for its errors. They are reported when it is compiled.
    Log.instance(task.getContext())
        .useSource(new SimpleJavaFileObject(URI.create("any:/Any.java"), Kind.SOURCE) {});
  }

  Outline of(String text) {
    Scanner scanner = scanners.newScanner(text, false);
    String packageName = "";
    List<String> imports = new ArrayList<>();
    List<String> classes = new ArrayList<>();
    Set<String> words = new HashSet<>();
    int depth = 0;
    boolean nameFollows = false;
    for (TokenKind kind = next(scanner); kind != TokenKind.EOF; kind = next(scanner)) {
      boolean declares = false;
      switch (kind) {
        case LBRACE, LPAREN -> depth++;
        case RBRACE, RPAREN -> depth--;
        case PACKAGE -> packageName = qualifiedName(scanner, words);
        case IMPORT -> imports.add(qualifiedName(scanner, words));
        case CLASS, INTERFACE, ENUM -> declares = true;
        case IDENTIFIER -> {
          String word = wordAt(scanner);
          words.add(word);
          if (nameFollows) {
            classes.add(word);
          }
          declares = word.equals("record");
        }
        default -> {}
      }
      nameFollows = declares && depth == 0;
    }
    return new Outline(packageName, imports, classes, Set.copyOf(words));
  }

  private String qualifiedName(Scanner scanner, Set<String> words) {
    StringJoiner name = new StringJoiner(".");
    for (TokenKind kind = next(scanner); isPartOfName(kind); kind = next(scanner)) {
      if (kind == TokenKind.IDENTIFIER) {
        name.add(wordAt(scanner));
        words.add(wordAt(scanner));
      }
    }
    return name.toString();
  }

  private static boolean isPartOfName(TokenKind kind) {
    return kind == TokenKind.IDENTIFIER || kind == TokenKind.DOT || kind == TokenKind.STATIC;
  }

  private String wordAt(Scanner scanner) {
    return spellings.computeIfAbsent(scanner.token().name(), Name::toString);
  }

  private static TokenKind next(Scanner scanner) {
    scanner.nextToken();
    return scanner.token().kind;
  }
}
