package dev.wordmill.format.latex;

import dev.wordmill.format.values.PlainValue;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import dev.wordmill.records.RunningText;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the prose of one piece of LaTeX. */
public final class LatexText {
  /** The signature of a command that is not known: any number of arguments, which may be text. */
  private static final String UNKNOWN = "?";

  private static final int DEEPEST_NESTING = 10_000;
  private static final String LENGTH =
      "[-+]?[\\d.]{1,12} ?(?:true ?)?(?:pt|cm|mm|in|em|ex|bp|pc|sp|mu|fil{1,3})(?![a-zA-Z])";

  /**
   * What TeX's own commands take without braces, as in {@code \vskip 2cm} or {@code \hbadness=9}.
   */
  private static final Pattern QUANTITY =
      Pattern.compile(
          " ?(?:=|to|by|width|height|depth)? ?"
              + LENGTH
              + "(?: ?(?:plus|minus|width|height|depth) ?"
              + LENGTH
              + "){0,3}| ?= ?-?[\\d.]{1,12}|-?\\d{1,12}");

  /** An argument that is a length, a label, a path or a setting, and so is not printed. */
  private static final Pattern SETTING =
      Pattern.compile(
          "\\{(?:"
              + LENGTH
              + "|[\\d.]{0,9}\\\\[a-z]{0,20}(?:width|height)"
              + "|[\\w.-]{1,60}+[:/][\\w.:/-]{1,200}+|[a-zA-Z\\d]{1,60}+_[\\w.-]{1,60}+)\\}"
              + "|\\{\\s{0,20}+[\\w ./-]{1,40}+=");

  /** The slides on which beamer shows something, and the ends at which a rule is trimmed. */
  private static final Pattern MODIFIER =
      Pattern.compile(
          "\\*?(?:<[\\d+.\\\\][^<>\n]{0,30}>|<-\\d{1,3}>"
              + "|(?:\\[[^\\]\n]{0,20}\\])?\\((?:[lr](?:\\{[^{}\n]{0,20}\\})?){1,2}\\))?");

  /** The header that a long table repeats on its later pages, after that of the first page. */
  private static final Pattern LATER_HEADER =
      Pattern.compile("(?s)(?>.{0,20000}?\\\\end(?=head|\\{longtable))head");

  private static final Pattern LINE_SPACING = Pattern.compile(" ?\\[[-+\\d.\\\\][^\\]\n]{0,30}\\]");
  private static final Pattern FILE_NAME = Pattern.compile(" *+[\\w./-]*+");
  private static final Pattern GERMAN = Pattern.compile("\\bn?(?:german|austrian)\\b");

  private final TexInput in;
  private final Typesetter out;
  private final Content content;
  private final Macros macros;

  /** For each open brace, the signature of its argument and of those that follow it. */
  private final Deque<String> groups = new ArrayDeque<>();

  /** What ends the formula or drawing that we are in: $, $$, ), ] or the name of an environment. */
  private @Nullable String closing;

  /** How many braces, and how many environments of the same name, were open at its start. */
  private int groupsOutside;

  private int openAlike;
  private boolean isInPreamble;
  private boolean isInInternals;
  private boolean hasBegun;
  private boolean hasEnded;
  private boolean isValue;

  /** Whether {@code "a} is ä, as it is with babel's German. */
  private boolean hasGermanShorthands;

  /** The characters that enclose code, as the bars in {@code |\foo|} do in manuals. */
  private String codeDelimiters = "";

  LatexText(String source, RunningText text, Content content) {
    this.in = new TexInput(source, content);
    this.out = new Typesetter(text);
    this.content = content;
    this.macros = new Macros(in, content);
  }

  /** The text of a field of BibTeX. Databases write % and a lone $ there as plain characters. */
  public static String ofValue(String value, Content content) throws IOException {
    PlainValue text = new PlainValue();
    long room = content.room();
    LatexText latex = new LatexText(value, text, content);
    latex.isValue = true;
    latex.writePiece();
    content.release(room - content.room());
    return text.toString();
  }

  /** Writes what follows the preamble. Returns false, and writes nothing, if nothing does. */
  boolean writeDocument() throws IOException {
    isInPreamble = true;
    writePiece();
    return hasBegun;
  }

  void writePiece() throws IOException {
    while (in.peek() != TexInput.END && !hasEnded) {
      out.setSilent(isInPreamble || isInInternals || closing != null);
      read(in.next());
    }
  }

  /** What suggests that some of the text is missing, once it has been written. */
  @Nullable String doubt() {
    if (isInPreamble || (hasBegun && !hasEnded)) {
      return "has no \\" + (hasBegun ? "end" : "begin") + "{document}, so it may be cut";
    }
    return in.hasEndedEarly() || closing != null
        ? "ends inside an argument, a formula or an environment, so it may be cut"
        : null;
  }

  private void read(char c) throws IOException {
    if (c == '\\') {
      readCommand(in.name());
    } else if (c == '%' && !isValue) {
      in.skipComment();
    } else if (c == '\n' && in.isAtBlankLine()) {
      // No formula has a blank line, so a stray dollar cannot hide more than a paragraph.
      closing = closing != null && Vocabulary.isDrawing(closing) ? closing : null;
      out.setSilent(isInPreamble || isInInternals || closing != null);
      out.endParagraph();
    } else if (c == '{') {
      open("t");
    } else if (c == '}') {
      close();
    } else if (c == '$') {
      readDollar();
    } else if (closing == null && !isInPreamble && codeDelimiters.indexOf(c) >= 0) {
      in.skipPastInLine(c);
      out.breakWord();
    } else {
      readCharacter(c);
    }
  }

  private void readCharacter(char c) throws IOException {
    if (c == '&' && !isValue) {
      out.endParagraph();
    } else if (c == '-' && in.take("-")) {
      out.write(in.take("-") ? '—' : '–');
    } else if (c == '`') {
      out.write(in.take("`") ? '“' : '‘');
    } else if (c == '\'' && in.take("'")) {
      out.write('”');
    } else if (c == '"' && hasGermanShorthands && "aouAOUs-|\"".indexOf(in.peek()) >= 0) {
      int letter = "aouAOUs".indexOf(in.next());
      out.write(letter < 0 ? "" : "äöüÄÖÜß".substring(letter, letter + 1));
    } else if (c != TexInput.NAME_END) {
      out.write(c == '~' ? ' ' : c);
    }
  }

  private void readDollar() throws IOException {
    if (closing == null && isValue && !isFormulaInValue()) {
      out.write('$');
    } else if (closing == null) {
      hideUpTo(in.take("$") ? "$$" : "$");
    } else if (groups.size() <= groupsOutside
        && (closing.equals("$") || (closing.equals("$$") && in.take("$")))) {
      closing = null;
    }
  }

  /**
   * A formula has a second dollar. That of another price has a space before it or a digit after.
   */
  private boolean isFormulaInValue() {
    int at = 0;
    while (in.charAt(at) != '$' && in.charAt(at) != TexInput.END) {
      at++;
    }
    return in.charAt(at) == '$'
        && !Character.isDigit(in.charAt(at + 1))
        && (at == 0 || in.charAt(at - 1) != ' ' || !Character.isDigit(in.peek()));
  }

  private void hideUpTo(String end) {
    if (closing == null) {
      closing = end;
      groupsOutside = groups.size();
      openAlike = 0;
    }
  }

  private void open(String signature) throws IOException {
    if (groups.size() >= DEEPEST_NESTING) {
      throw Damage.of(content, "its braces are nested deeper than the limit of 10,000 levels");
    }
    groups.push(signature);
    passEdge(signature);
  }

  private void close() throws IOException {
    out.setAccent((char) 0);
    String signature = groups.poll();
    if (signature != null) {
      // A formula cannot outlast the braces that it started in.
      closing = groups.size() < groupsOutside && "$".equals(closing) ? null : closing;
      passEdge(signature);
      readArguments(signature.equals(UNKNOWN) ? UNKNOWN : signature.substring(1));
    }
  }

  private void passEdge(String signature) {
    if (signature.charAt(0) == 'p') {
      out.endParagraph();
    } else if (signature.charAt(0) != 't') {
      out.breakWord();
    }
  }

  /** Drops arguments up to one that is text. The main loop reads that, and then comes back here. */
  private void readArguments(String signature) throws IOException {
    if (signature.equals(UNKNOWN)) {
      readUnknownArguments();
      return;
    }
    for (int i = 0; i < signature.length(); i++) {
      in.skipOptions();
      char kind = signature.charAt(i);
      if (kind == 'v') {
        in.skipVerbatim();
      } else if (kind == 'd') {
        in.argument();
      } else {
        if (in.isBefore('{')) {
          in.next();
          open(signature.substring(i));
        }
        return;
      }
    }
  }

  private void readUnknownArguments() throws IOException {
    while (true) {
      if (in.peek() == '{' && SETTING.matcher(in).lookingAt()) {
        in.argument();
      } else if (in.peek() != '[' || in.option() == null) {
        break;
      }
    }
    if (in.take("{")) {
      open(UNKNOWN);
    }
  }

  private void readCommand(String name) throws IOException {
    if (macros.readDefinition(name) || readStructure(name)) {
      return;
    }
    String signature = Vocabulary.signatureOfCommand(name);
    String symbol = Vocabulary.symbol(name);
    // A new look for \section changes no words, but \d or \L may become anything.
    if (signature == null && !Vocabulary.endsParagraph(name) && macros.expand(name)) {
      return;
    }
    if (closing != null) {
      // In a formula, brackets are no arguments.
      return;
    }
    if (Vocabulary.accent(name) != 0) {
      in.skipSpaces();
      out.setAccent(Vocabulary.accent(name));
    } else if (symbol != null) {
      out.write(symbol);
      // The space after a letter, as in Stra\ss e, only ends the command's name.
      if (name.length() <= 2 && TexInput.isLetter(name.charAt(0))) {
        in.skipSpaces();
      }
    } else if (Vocabulary.isSwitch(name)) {
      in.skipSpaces();
    } else if (name.length() == 1 && !TexInput.isLetter(name.charAt(0))) {
      out.breakWord();
    } else {
      readCall(name, signature);
    }
  }

  /** Reads the arguments of a command that prints nothing of its own. */
  private void readCall(String name, @Nullable String signature) throws IOException {
    if ("v".equals(signature)) {
      in.take("*");
    } else {
      in.skip(MODIFIER);
    }
    if (Vocabulary.endsParagraph(name)) {
      out.endParagraph();
    } else if (signature == null || signature.indexOf('t') < 0) {
      out.breakWord();
    }
    if (name.equals("endfirsthead")) {
      in.skip(LATER_HEADER);
    } else if (name.equals("item") || name.equals("subfloat") || name.equals("subfigure")) {
      String label = in.option();
      in.push(label == null ? "" : "{" + label + "} ");
    } else if (name.equalsIgnoreCase("verb")) {
      in.skipVerbatim();
    } else if (name.equals("input") && !in.isBefore('{')) {
      in.skip(FILE_NAME);
    } else if (signature != null) {
      readArguments(signature);
    } else if (Vocabulary.takesOnlyKeys(name) && !Vocabulary.endsParagraph(name)) {
      in.skipArguments();
    } else {
      in.skip(QUANTITY);
      readArguments(UNKNOWN);
    }
  }

  /** Reads a command that changes how the rest is read, and returns whether this is one. */
  private boolean readStructure(String name) throws IOException {
    switch (name) {
      case "begin":
        begin(in.argument().trim());
        break;
      case "end":
        end(in.argument().trim());
        break;
      case "(":
      case "[":
        hideUpTo(name.equals("(") ? ")" : "]");
        break;
      case ")":
      case "]":
        closing = name.equals(closing) ? null : closing;
        break;
      case "\\":
      case "newline":
        out.breakLine();
        in.take("*");
        in.skip(LINE_SPACING);
        break;
      case "iffalse":
        in.skipBranch();
        break;
      case "makeatletter":
      case "ExplSyntaxOn":
      case "makeatother":
      case "ExplSyntaxOff":
        isInInternals = name.equals("makeatletter") || name.equals("ExplSyntaxOn");
        break;
      case "endinput":
        hasEnded = groups.isEmpty();
        break;
      case "documentclass":
      case "usepackage":
        readPackage(name.equals("documentclass"));
        break;
      case "MakeShortVerb":
      case "DefineShortVerb":
      case "lstMakeShortInline":
        in.take("*");
        in.skipOptions();
        codeDelimiters = in.argument().replace("\\", "").replaceFirst("(?s)(.).*", "$1");
        break;
      default:
        return name.isEmpty();
    }
    return true;
  }

  private void readPackage(boolean isClass) {
    String options = in.option();
    String name = in.argument();
    isInPreamble |= isClass && !hasBegun && !isValue && groups.isEmpty();
    hasGermanShorthands |= GERMAN.matcher(options + " " + name).find();
    codeDelimiters = name.matches("ltxdoc|ltxguide|l3doc|ltxdockit") ? "|" : codeDelimiters;
  }

  private void begin(String environment) throws IOException {
    if (environment.equals("document")) {
      hasBegun = true;
      isInPreamble = false;
      isInInternals = false;
      closing = null;
      groups.clear();
    } else if (Vocabulary.isCode(environment) || macros.isCode(environment)) {
      in.skipPast("\\end{" + environment + "}");
      out.endParagraph();
    } else if (environment.equals(closing)) {
      openAlike++;
    } else if (Vocabulary.isFormula(environment) || Vocabulary.isDrawing(environment)) {
      hideUpTo(environment);
    } else {
      String signature = Vocabulary.signatureOfEnvironment(environment);
      if ((signature != null || !macros.expand(Macros.startOf(environment))) && closing == null) {
        out.endParagraph();
        readStartOfEnvironment(signature);
      }
    }
  }

  private void readStartOfEnvironment(@Nullable String signature) throws IOException {
    in.skip(MODIFIER);
    if (signature != null) {
      in.skipOptions();
      readArguments(signature);
      return;
    }
    // In brackets, a theorem has its name, and other environments have their settings.
    String option = in.peek() == '[' ? in.option() : null;
    if (option != null && option.length() > 4 && !option.contains("=")) {
      in.push("{" + option + "} ");
    } else {
      readArguments(UNKNOWN);
    }
  }

  private void end(String environment) throws IOException {
    if (environment.equals("document")) {
      hasEnded = hasBegun;
    } else if (environment.equals(closing)) {
      closing = openAlike-- == 0 ? null : closing;
    } else if (Vocabulary.signatureOfEnvironment(environment) != null
        || !macros.expand(Macros.endOf(environment))) {
      out.endParagraph();
    }
  }
}
