package dev.wordmill.cli.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A command as a user would type it in bash or zsh. Whatever its arguments hold stays text. */
final class ShellLine {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_./:,+@-]+");

  /** What a terminal would act on, or a reader could not see. */
  private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private final String command;
  private final List<String> operands;
  private final StringBuilder options = new StringBuilder();

  ShellLine(String command, List<String> operands) {
    this.command = command;
    this.operands = operands;
  }

  void flag(String name) {
    options.append(' ').append(name);
  }

  void option(String name, Object value) {
    String text = value.toString();
    flag(name);
    options.append(text.startsWith("-") ? '=' : ' ').append(quoted(text));
  }

  /** Gives an option a file with these lines, which the shell makes on the spot. */
  void list(String name, List<String> lines) {
    flag(name);
    options.append(" <(printf '%s\\n'");
    lines.forEach(line -> options.append(' ').append(quoted(line)));
    options.append(')');
  }

  @Override
  public String toString() {
    String paths = operands.stream().map(ShellLine::quoted).collect(Collectors.joining(" "));
    return operands.stream().anyMatch(operand -> operand.matches("(?s)-.+"))
        ? "wordmill " + command + options + " -- " + paths
        : "wordmill " + command + " " + paths + options;
  }

  private static String quoted(String text) {
    if (PLAIN.matcher(text).matches()) {
      return text;
    }
    String inQuotes =
        UNSEEN
            .matcher(text.replace("'", "'\\''"))
            .replaceAll(found -> Matcher.quoteReplacement("'$'" + escaped(found.group()) + "''"));
    return "'" + inQuotes + "'";
  }

  private static String escaped(String character) {
    return HexFormat.of().withPrefix("\\x").formatHex(character.getBytes(UTF_8));
  }
}
