package dev.wordmill.format.latex;

import dev.wordmill.format.values.TextLimits;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The commands and environments that a document defines. Authors abbreviate names with them, and
 * also the start and end of a formula, so they have to be expanded. One that is a program in TeX is
 * not remembered, and is then read as any unknown command is.
 */
final class Macros {
  private static final int HEAP_PER_MACRO = 200;
  private static final Pattern PROGRAM =
      Pattern.compile(
          "\\\\(?:[a-zA-Z]*+@[a-zA-Z]|if(?!f\\b)|(?:[egx]?def|let|csname|expandafter|catcode|futurelet"
              + "|(?:re)?newcommand)\\b)");
  private static final Pattern STARTS_CODE =
      Pattern.compile("(?i)\\\\(?:[a-z@]{0,20}verbatim|comment\\b)");
  private static final Pattern PLAIN_PARAMETERS = Pattern.compile("(?:#[1-9]){0,9}");
  private static final Pattern EQUALS = Pattern.compile("[ \t]*+=?");

  private final TexInput in;
  private final Content content;
  private final Map<String, Macro> macros = new HashMap<>();
  private final Set<String> codeEnvironments = new HashSet<>();

  /** The macros whose expansions are being read, the innermost first. */
  private final Deque<Macro> expanding = new ArrayDeque<>();

  private long allowance;

  Macros(TexInput in, Content content) {
    this.in = in;
    this.content = content;
    this.allowance = TextLimits.longestExpansion(in.length());
  }

  /** If the command is one that defines another, reads the definition and returns true. */
  boolean readDefinition(String command) throws IOException {
    switch (command) {
      case "newcommand":
      case "renewcommand":
      case "providecommand":
      case "DeclareRobustCommand":
        readCommand();
        return true;
      case "newenvironment":
      case "renewenvironment":
      case "lstnewenvironment":
        readEnvironment(command.startsWith("lst"));
        return true;
      case "DefineVerbatimEnvironment":
      case "excludecomment":
      case "newtcblisting":
        addCodeEnvironment(in.argument());
        in.skipArguments();
        return true;
      case "def":
      case "gdef":
      case "edef":
      case "xdef":
        readPlainDefinition();
        return true;
      case "let":
        macros.remove(commandName());
        in.skip(EQUALS);
        in.argument();
        return true;
      default:
        return false;
    }
  }

  private String commandName() {
    return in.argument().trim().replace("\\", "");
  }

  private void readCommand() throws IOException {
    in.take("*");
    String name = commandName();
    int count = parameterCount();
    String usualOption = in.option();
    define(name, new Macro(count, usualOption, in.argument()));
  }

  private void readEnvironment(boolean isListing) throws IOException {
    in.take("*");
    String name = in.argument().trim();
    int count = parameterCount();
    String usualOption = in.option();
    String start = in.argument();
    String end = in.argument();
    if (isListing || STARTS_CODE.matcher(start).find()) {
      addCodeEnvironment(name);
    } else if (!PROGRAM.matcher(start + end).find()) {
      define(startOf(name), new Macro(count, usualOption, start));
      define(endOf(name), new Macro(0, null, end));
    }
  }

  private int parameterCount() {
    String count = in.option();
    return count != null && count.trim().matches("\\d") ? Integer.parseInt(count.trim()) : 0;
  }

  private void readPlainDefinition() throws IOException {
    String name = commandName();
    StringBuilder parameters = new StringBuilder();
    in.skipSpaces();
    while (in.peek() != '{' && in.peek() != '\n' && in.peek() != TexInput.END) {
      parameters.append(in.next());
    }
    String body = in.isBefore('{') ? in.argument() : "";
    if (PLAIN_PARAMETERS.matcher(parameters).matches()) {
      define(name, new Macro(parameters.length() / 2, null, body));
    }
  }

  private void define(String name, Macro macro) throws IOException {
    macros.remove(name);
    if (!PROGRAM.matcher(macro.body).find()) {
      content.claim(HEAP_PER_MACRO + 2L * (name.length() + macro.body.length()));
      macros.put(name, macro);
    }
  }

  private void addCodeEnvironment(String name) throws IOException {
    content.claim(HEAP_PER_MACRO + 2L * name.length());
    codeEnvironments.add(name);
  }

  boolean isCode(String environment) {
    return codeEnvironments.contains(environment);
  }

  /** The name of the macro that starts an environment. No command has such a name. */
  static String startOf(String environment) {
    return "begin " + environment;
  }

  static String endOf(String environment) {
    return "end " + environment;
  }

  /**
   * Replaces the arguments that come next by the macro's expansion, and returns whether there is
   * such a macro. Conditions are not evaluated, so a macro is never expanded inside itself.
   */
  boolean expand(String name) throws IOException {
    Macro macro = macros.get(name);
    leaveExpansions();
    if (macro == null || macro.isExpanding) {
      return false;
    }
    List<String> arguments = new ArrayList<>();
    if (macro.usualOption != null) {
      String option = in.option();
      arguments.add(option != null ? option : macro.usualOption);
    }
    while (arguments.size() < macro.parameterCount) {
      arguments.add(in.argument());
    }
    String expansion = substitute(macro.body, arguments);
    leaveExpansions();
    macro.isExpanding = true;
    macro.lengthAfterExpansion = in.length();
    expanding.push(macro);
    in.push(expansion);
    return true;
  }

  private void leaveExpansions() {
    while (!expanding.isEmpty() && in.length() < expanding.element().lengthAfterExpansion) {
      expanding.pop().isExpanding = false;
    }
  }

  private String substitute(String body, List<String> arguments) throws IOException {
    StringBuilder expansion = new StringBuilder();
    for (int i = 0; i < body.length(); i++) {
      int number = body.charAt(i) == '#' && i + 1 < body.length() ? body.charAt(i + 1) - '1' : -1;
      if (number >= 0 && number < arguments.size()) {
        endName(expansion).append(arguments.get(number));
        endName(expansion);
        i++;
      } else {
        expansion.append(body.charAt(i));
      }
      if (expansion.length() > allowance) {
        throw Damage.of(content, "its macros" + TextLimits.EXPAND_TOO_FAR);
      }
    }
    TextLimits.hold(content, expansion.length(), () -> "the expansion of a macro");
    allowance -= body.length() + expansion.length();
    return endName(expansion).toString();
  }

  /** Keeps a command's name at the end of the text from running into the letters that follow. */
  private static StringBuilder endName(StringBuilder text) {
    int start = text.length();
    while (start > 0 && text.length() - start < 50 && TexInput.isLetter(text.charAt(start - 1))) {
      start--;
    }
    boolean endsInName = start > 0 && start < text.length() && text.charAt(start - 1) == '\\';
    return endsInName ? text.append(TexInput.NAME_END) : text;
  }

  private static final class Macro {
    final int parameterCount;

    /** The default of the first parameter, if that is optional. */
    final @Nullable String usualOption;

    final String body;

    boolean isExpanding;

    /** How much input follows its expansion. With less left, we have read past that. */
    int lengthAfterExpansion;

    Macro(int parameterCount, @Nullable String usualOption, String body) {
      this.parameterCount = parameterCount;
      this.usualOption = usualOption;
      this.body = body;
    }
  }
}
