package dev.wordmill;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenize.Analyzer;
import dev.wordmill.tokenize.WordSink;
import dev.wordmill.words.WordRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One value as a list of words with their places, in which phrases are found the obvious way. */
final class NaiveText {
  private static final String[] TOKENS =
      ("the The a of fig Fig, (fig) FIG. figs fig-tree fig–tree fig/tree tree in to into -- … ﬁg"
              + " café 改革开放 改革 开放。 我们喜欢音乐，音乐 哈哈哈 fig\u3000tree fig改革 a/a/a")
          .split(" ");
  private static final String[] GAPS = {
    " ", " ", " ", " ", "\n", "\n", "\r\n", "\r", "\t", " \n\n"
  };

  /** As they are spelled when counted. */
  static final List<String> PHRASES =
      List.of(
          "fig",
          "the",
          "tree",
          "café",
          "absent",
          "into",
          "in to",
          "fig-tree",
          "fig tree",
          "the fig",
          "a a",
          "a/a",
          "the a of",
          "of the fig",
          "改革开放",
          "改革",
          "改革 开放",
          "喜欢音乐",
          "音乐 音乐",
          "哈哈",
          "fig改革",
          "音乐");

  private static final Pattern WRAP =
      Pattern.compile("(?<=[^\r\n]{19}\\p{IsHan})(\r\n|\r|\n)(?=\\p{IsHan})");

  record Word(String text, int start, int end, int line) {}

  /** From the first word to the last. */
  record Match(int first, int last) {}

  final String text;
  final List<Word> words = new ArrayList<>();

  /** {@code rules} leave nothing out. */
  NaiveText(String written, WordRules rules, boolean joinsLines) throws IOException {
    StringBuilder joined = new StringBuilder();
    List<Integer> lines = new ArrayList<>();
    Matcher wrap = WRAP.matcher(written).useTransparentBounds(true);
    for (int at = 0, line = 1; at < written.length(); at++) {
      char c = written.charAt(at);
      if (joinsLines && wrap.region(at, written.length()).lookingAt()) {
        at = wrap.end() - 1;
        line++;
      } else {
        joined.append(c);
        lines.add(line);
        line += c == '\n' || (c == '\r' && !written.startsWith("\n", at + 1)) ? 1 : 0;
      }
    }
    text = joined.toString();
    Analyzer analyzer = rules.newAnalyzer();
    Matcher token = Pattern.compile(rules.tokensAreLines() ? "[^\r\n]+" : "\\S+").matcher(text);
    while (token.find()) {
      byte[] bytes = token.group().getBytes(UTF_8);
      analyzer.analyze(bytes, 0, bytes.length, collector(token.start(), lines));
    }
  }

  private WordSink collector(int tokenStart, List<Integer> lines) {
    return new WordSink() {
      private int from;
      private int to;

      @Override
      public void place(byte[] token, int previousEnd, int start, int end) {
        from = tokenStart + new String(token, 0, start, UTF_8).length();
        to = tokenStart + new String(token, 0, end, UTF_8).length();
      }

      @Override
      public void word(byte[] bytes, int offset, int length) {
        words.add(new Word(new String(bytes, offset, length, UTF_8), from, to, lines.get(from)));
      }

      @Override
      public void leftOut() {
        throw new AssertionError("left out");
      }
    };
  }

  /** English and Chinese, with many of the {@link #PHRASES} and their near misses. */
  static String random(Random random, int tokens) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < tokens; i++) {
      text.append(i > 0 || random.nextBoolean() ? GAPS[random.nextInt(GAPS.length)] : "");
      text.append(
          switch (random.nextInt(60)) {
            case 0 -> "我们喜欢音乐".repeat(3) + "喜欢音\r\n乐。改革开放";
            case 1 -> "-- ".repeat(30);
            default -> TOKENS[random.nextInt(TOKENS.length)];
          });
    }
    return text + (random.nextBoolean() ? "\n" : "");
  }

  /** Real words mostly, and else tokens or the matches of a pattern. */
  static WordRules randomRules(Random random) {
    return switch (random.nextInt(6)) {
      case 0 -> WordRules.builder().letterCase(WordRules.Case.LOWER).build();
      case 1 -> WordRules.builder().pattern("\\p{L}+").build();
      case 2 -> WordRules.WORDS.toBuilder().merge(List.of("fig figs")).build();
      default -> WordRules.WORDS;
    };
  }

  List<Match> find(String phrase, WordRules rules) {
    List<Match> matches = new ArrayList<>();
    for (int first = 0; first < words.size(); first++) {
      String rest = phrase;
      for (int last = first; last < words.size(); last++) {
        if (last > first) {
          String gap =
              text.substring(words.get(last - 1).end, words.get(last).start).replace('–', '-');
          boolean isInToken = !rules.tokensAreLines() && !gap.matches("(?sU).*\\s.*");
          if (!rest.startsWith(" ") && !(isInToken && rest.startsWith(gap))) {
            break;
          }
          rest = rest.substring(rest.startsWith(" ") ? 1 : gap.length());
        }
        if (!rest.startsWith(words.get(last).text)) {
          break;
        }
        rest = rest.substring(words.get(last).text.length());
        if (rest.isEmpty()) {
          matches.add(new Match(first, last));
          break;
        }
      }
    }
    return matches;
  }
}
