package dev.wordmill.bench;

import java.io.IOException;
import java.util.List;

/** The line-ups that show what the analysis of a language costs. */
final class LanguageRaces {
  private LanguageRaces() {}

  /** On English. Each contender gives other words, so their tables are not compared. */
  static List<Contender> steps(Contenders make, Corpus corpus) {
    return List.of(
        make.topTable("top", corpus),
        make.table("lemmas", corpus, "top", "--lemmas", "en"),
        make.table("stems", corpus, "top", "--stems", "en"),
        make.table("nouns", corpus, "top", "--language", "en", "--pos", "noun"));
  }

  /** On Japanese that does not repeat, since wordmill analyses each distinct token only once. */
  static List<Contender> mecab(Contenders make, Corpus corpus) throws IOException {
    String stages =
        "cat | mecab -Owakati -b 1000000 | tr ' ' '\\n' | sort | uniq -c"
            + " | sort -rn | awk 'NF == 2 && ++rows <= 20 {print $2 \"\\t\" $1}'";
    Command command = Command.of(make.pipeline(corpus, stages));
    return List.of(
        make.top("top", corpus),
        make.top("top-one-thread", corpus, "--threads", "1"),
        new Contender(
                "mecab",
                command.withVariable("LC_ALL", "C"),
                Command.STDOUT,
                Checks::sharedWords,
                Command.of("mecab", "--version"))
            .unfair(
                "`mecab -Owakati | sort | uniq -c` has the same dictionary, but cuts on one thread"
                    + " and counts punctuation too."));
  }
}
