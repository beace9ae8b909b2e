package dev.wordmill.input;

import dev.wordmill.fault.BadInputException;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A test of one field of a document, such as {@code stars<=2}. Immutable. */
public final class Condition {
  private static final Pattern FORM = Pattern.compile("(.*?)(<=|>=|!=|!~|<>|==|[=<>~])(.*)");
  private static final Pattern QUOTED = Pattern.compile("'.*'|\".*\"");
  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d{2}-\\d{2}");
  private static final int DATE_LENGTH = 10;

  /** What R, pandas and databases write where a figure is missing. */
  private static final List<String> MISSING = Arrays.asList("na", "n/a", "nan", "null");

  /** Parsing a number takes time that grows as the square of its length. */
  private static final int LONGEST_NUMBER = 1000;

  private static final int LONGEST_SHOWN = 40;

  private final String field;
  private final String operator;
  private final String value;
  private final @Nullable Pattern pattern;
  private final @Nullable BigDecimal number;
  private final boolean isDate;

  /** Python writes True, Excel TRUE and JSON true, for the same value. */
  private final boolean isTruth;

  private Condition(String field, String operator, String value) {
    this.field = field;
    this.operator = operator;
    this.value = value;
    this.pattern = operator.endsWith("~") ? Pattern.compile(value) : null;
    this.number = numberOf(value);
    this.isTruth = value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false");
    this.isDate = DATE.matcher(value).matches();
  }

  /** Reads {@code FIELD OP VALUE}, or throws {@link IllegalArgumentException}. */
  public static Condition parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches() || parts.group(2).equals("<>")) {
      throw new IllegalArgumentException(
          "needs one of = != < <= > >= ~ !~ between a field and a value, on one line;"
              + " put it in quotes, as a shell takes < and > for itself");
    }
    String field = parts.group(1).trim();
    String operator = parts.group(2).equals("==") ? "=" : parts.group(2);
    String value = Normalizer.normalize(parts.group(3).trim(), Normalizer.Form.NFC);
    if (field.isEmpty()) {
      throw new IllegalArgumentException("names no field");
    } else if (value.isEmpty() && !operator.equals("=") && !operator.equals("!=")) {
      throw new IllegalArgumentException("has no value to compare with");
    } else if (!operator.endsWith("~") && QUOTED.matcher(value).matches()) {
      throw new IllegalArgumentException(
          "write the value without quotes of its own; to find real quotes, use ~");
    }
    return new Condition(field, operator, value);
  }

  /** The text of a condition that names a field, and that every document passes. */
  public static String always(String field) {
    return new Condition(field, "~", "^").toString();
  }

  /** Whether a value stands for no number or date. */
  public static boolean isMissing(String value) {
    return value.isEmpty() || MISSING.contains(value.toLowerCase(Locale.ROOT));
  }

  public String field() {
    return field;
  }

  /**
   * Whether a document passes.
   *
   * @param actual its value in NFC, or the empty string if it has none
   * @throws Incomparable if a number or a date is needed, and this is something else
   */
  public boolean holds(String actual) throws BadInputException, Incomparable {
    if (pattern != null) {
      return GuardedMatcher.isFoundIn(actual, pattern) == operator.equals("~");
    } else if (operator.equals("=") || operator.equals("!=")) {
      return (isTruth ? actual.equalsIgnoreCase(value) : actual.equals(value))
          == operator.equals("=");
    }
    boolean isFigure = number != null || isDate;
    if (actual.isEmpty() || (isFigure && isMissing(actual))) {
      return false;
    }
    int order = compare(actual);
    return order == 0 ? operator.endsWith("=") : (order < 0) == operator.startsWith("<");
  }

  private int compare(String actual) throws Incomparable {
    if (number != null) {
      BigDecimal figure = numberOf(actual);
      if (figure != null) {
        return figure.compareTo(number);
      }
      String year = value.matches("\\d{4}") ? value : "2020";
      throw incomparable(
          actual,
          DATE.matcher(actual).lookingAt()
              ? "number; to compare dates, write " + field + ">=" + year + "-01-01"
              : "number");
    } else if (!isDate) {
      return NaturalOrder.compare(actual, value);
    } else if (DATE.matcher(actual).lookingAt()) {
      return actual.substring(0, DATE_LENGTH).compareTo(value);
    }
    throw incomparable(actual, "date of the form " + value);
  }

  private Incomparable incomparable(String actual, String kind) {
    return new Incomparable(
        "the field " + field + " holds " + shown(actual) + ", which is no " + kind);
  }

  /** A value in quotes and of a modest length, for a message. */
  public static String shown(String value) {
    String start = value.length() > LONGEST_SHOWN ? value.substring(0, LONGEST_SHOWN) + "…" : value;
    return "'" + GroupNames.escape(start) + "'";
  }

  private static @Nullable BigDecimal numberOf(String text) {
    try {
      return text.length() > LONGEST_NUMBER ? null : new BigDecimal(text);
    } catch (NumberFormatException isText) {
      return null;
    }
  }

  /** In a form that {@link #parse} reads back. */
  @Override
  public String toString() {
    boolean wouldJoin = value.startsWith("=") || value.startsWith(">");
    return field + (field.endsWith("!") ? " " : "") + operator + (wouldJoin ? " " : "") + value;
  }

  /** A document's value is not of the kind that the condition compares. */
  public static final class Incomparable extends Exception {
    private static final long serialVersionUID = 1L;

    Incomparable(String problem) {
      super(problem, null, false, false);
    }
  }
}
