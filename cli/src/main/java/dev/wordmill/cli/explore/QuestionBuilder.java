package dev.wordmill.cli.explore;

import dev.wordmill.count.CountSettings;
import dev.wordmill.count.CountSettings.Document;
import dev.wordmill.input.Condition;
import dev.wordmill.input.Grouping;
import dev.wordmill.input.ReadSettings;
import dev.wordmill.options.UsageException;
import dev.wordmill.rank.TopWords;
import dev.wordmill.words.WordRules;
import java.util.List;
import java.util.Locale;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * A question in the making. Each method applies a parameter of the request both to the settings and
 * to the shell line, so that the two cannot come to differ.
 */
final class QuestionBuilder {
  private final ShellLine line;
  private final Request request;
  private CountSettings settings;

  /** See {@link Invocation#line} for the last two arguments. */
  QuestionBuilder(
      Invocation invocation,
      Request request,
      String command,
      @Nullable String query,
      boolean hasFilters) {
    this.request = request;
    line = invocation.line(command, query, hasFilters);
    boolean hasOwnStopWords = hasFilters && request.has("own-stop-words");
    WordRules.Builder rules = invocation.rules(hasFilters, hasOwnStopWords).toBuilder();
    for (String tag : hasFilters ? request.all("stop-words") : List.<String>of()) {
      rules.builtInStopWords(tag);
      line.option("--stop-words", tag);
    }
    for (String file : hasOwnStopWords ? invocation.stopWordFiles() : List.<String>of()) {
      line.option("--stop-words", file);
    }
    if (hasFilters) {
      int given = invocation.settings().words().minLength();
      int least = (int) request.number("min-length", given, 1, Integer.MAX_VALUE);
      rules.minLength(least);
      if (least > 1) {
        line.option("--min-length", least);
      }
    }
    Document unit = invocation.settings().document();
    if (command.equals("cooccur") && request.has("document")) {
      unit =
          Document.valueOf(
              request.choice("document", "paragraph", "sentence").toUpperCase(Locale.ROOT));
    }
    if (unit != Document.FILE) {
      line.option("--document", unit.name().toLowerCase(Locale.ROOT));
    }
    settings = CountSettings.WHITESPACE.withWords(rules.build()).withDocument(unit);
    settings = withConditions("where");
  }

  CountSettings settings() {
    return settings;
  }

  /**
   * Adds the conditions of a parameter to the shell line, and returns a copy of the settings with
   * them.
   */
  CountSettings withConditions(String parameter) {
    ReadSettings reading = settings.reading();
    for (String condition : request.all(parameter)) {
      try {
        reading = reading.withCondition(condition);
      } catch (IllegalArgumentException e) {
        throw new UsageException(condition, e);
      }
      line.option("--" + parameter, condition);
    }
    return settings.withReading(reading);
  }

  QuestionBuilder ngram() {
    int ngram = (int) request.number("ngram", 1, 1, CountSettings.LONGEST_NGRAM);
    if (ngram > 1) {
      settings = settings.withNgram(ngram);
      line.option("--ngram", ngram);
    }
    return this;
  }

  QuestionBuilder groups() {
    if (request.has("by")) {
      Grouping grouping = Grouping.by(text("by", ""));
      String pattern = text("by-pattern", "");
      try {
        settings =
            settings.withGrouping(pattern.isEmpty() ? grouping : grouping.withPattern(pattern));
      } catch (PatternSyntaxException e) {
        throw new UsageException("--by-pattern", e);
      }
    }
    return this;
  }

  QuestionBuilder only(List<String> entries) {
    settings = settings.withWords(settings.words().toBuilder().only(entries).build());
    line.list("--only", entries);
    return this;
  }

  /** A number that the command takes as the option of the same name. */
  long number(String name, long usual, long least, long most) {
    long number = request.number(name, usual, least, most);
    if (number != usual) {
      line.option((name.length() == 1 ? "-" : "--") + name, number);
    }
    return number;
  }

  /** The same for a text, which the caller has to check. */
  String text(String name, String usual) {
    if (request.text(name).isEmpty()) {
      return usual;
    }
    line.option("--" + name, request.text(name));
    return request.text(name);
  }

  /** The same for a choice of words. It is empty if none is given. */
  String choice(String name, String... words) {
    return text(name, request.choice(name, words));
  }

  /** The number of rows, where the command shows so many by default. */
  long limit(long usual) {
    if (!request.has("all")) {
      return number("n", usual, 1, Long.MAX_VALUE);
    }
    if (usual != TopWords.ALL) {
      line.flag("--all");
    }
    return TopWords.ALL;
  }

  /** Ends the making. {@code namedFields} are those that the command has to name in any case. */
  Question finish(List<String> namedFields, Question.Work work) {
    namedFields.forEach(field -> line.option("--where", Condition.always(field)));
    return new Question(line.toString(), work);
  }
}
