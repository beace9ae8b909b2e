package dev.wordmill.bench;

import java.util.List;

/** The views of {@code explore} against {@code top}, on records with a year. */
final class ExploreRace {
  private ExploreRace() {}

  static List<Contender> lineUp(Contenders make, Corpus corpus) {
    return List.of(
        QuestionRaces.top(make, "top", corpus),
        visit(make, "ready", corpus, ExploreVisit.READY)
            .noting("From the start of `explore` until the list of its first screen has come."),
        visit(make, "subset", corpus, "top?n=1000&stop-words=en&where=year%3C2005")
            .noting(
                "This row and those below time one question, which is the first after that screen."
                    + " Their CPU time and memory are those of the whole server."),
        visit(make, "contexts", corpus, "kwic?q=water&sample=1000"),
        visit(make, "collocates", corpus, "collocates?q=water&stop-words=en"),
        visit(make, "trend", corpus, "trend?q=water&by=year"));
  }

  private static Contender visit(Contenders make, String name, Corpus corpus, String question) {
    Command command =
        make.installation()
            .command("explore", "--no-open", "--column", "text")
            .with(corpus.arguments())
            .under(
                Contenders.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                make.home().resolve("target/classes").toString(),
                ExploreVisit.class.getName(),
                question);
    return new Contender(
        name, command, Command.STDOUT, Checks.sizeOnly(), make.installation().command("--version"));
  }
}
