package dev.wordmill.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The line-ups that show what the questions of a study cost beside a plain count. */
final class StudyRaces {
  /** A hundred common words, so that most lines of English hold several pairs. */
  private static final String WORDS =
      """
      the of and to a in that is was he for it with as his on be at by i
      this had not are but from or have an they which one you were her all she there would their
      we him been has when who will more no if out so said what up its about into than them
      can only other new some could time these two may then do first any my now such like our over
      man me even most made after also did many before must through back years where much way well down should
      """;

  private StudyRaces() {}

  /** Each contender answers another question, so their tables are not compared. */
  static List<Contender> againstTop(Contenders make, Corpus corpus) throws IOException {
    Path list = make.scratch().newFolder().resolve("hundred-words.txt");
    Files.writeString(list, WORDS.replace(' ', '\n'));
    return List.of(
        make.topTable("top", corpus),
        make.table("cooccur", corpus, "cooccur", "--document", "line", "--only", list.toString()),
        make.table("diversity", corpus, "stats", "--diversity"));
  }
}
