package dev.wordmill.cli.explore;

import static dev.wordmill.cli.explore.Visit.array;
import static dev.wordmill.cli.explore.Visit.object;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.cli.sandbox.TestSandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every table of {@code explore} is that of the command which it shows. */
final class ViewsIT {
  private static final String[] WORDS =
      "the of and tea Tea green black water cup cups fresh stale C++ 茶叶 很好 price. Why? -5"
          .split(" ");

  private Shell shell;

  @BeforeEach
  void writeCorpus(@TempDir Path scratch) throws IOException {
    shell = TestSandbox.down(scratch).shell();
    Random random = new Random(1);
    StringBuilder reviews = new StringBuilder("stars,city,date,review\n");
    for (int row = 0; row < 300; row++) {
      reviews.append(1 + random.nextInt(5)).append(row % 3 == 0 ? ",北京," : ",it's $(touch x) `y`,");
      reviews
          .append(2020 + random.nextInt(3))
          .append("-01-02,")
          .append(sentences(random))
          .append('\n');
    }
    Files.createDirectories(shell.directory().resolve("in/texts"));
    write("in/my reviews.csv", reviews.toString());
    for (int year = 1901; year < 1905; year++) {
      write(
          "in/texts/" + year + ".txt",
          "# A\n" + sentences(random) + "\n\n# B\n" + sentences(random).repeat(3));
    }
    write("parties.csv", "name,party,year\n1901,Whig,1901\n1902,Green,1902\n1903,Whig,1903\n");
    write("stop.txt", "cup\n");
    write("kinds.txt", "drink: tea, green tea, water\nstate: fresh, stal*\n");
  }

  private static String sentences(Random random) {
    return random
        .ints(40, 0, WORDS.length)
        .mapToObj(word -> WORDS[word])
        .collect(Collectors.joining(" "));
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(shell.directory().resolve(name), text);
  }

  /** The input is out of reach while the server answers, as it must not be read again. */
  private String assertEqualsCommand(Visit visit, String path, String... parameters)
      throws IOException {
    visit.result("corpus");
    Files.move(shell.directory().resolve("in"), shell.directory().resolve("away"));
    Map<String, Object> shown = visit.result(path, with(parameters, "limit=5000"));
    String saved = visit.text(path, with(parameters, "format=csv"));
    Files.move(shell.directory().resolve("away"), shell.directory().resolve("in"));

    String command = (String) shown.get("command");
    String[] printed =
        shell
            .with("LINE", command)
            .run(
                """
                wordmill() { command wordmill "$1" --format $format "${@:2}"; }
                for format in csv jsonl; do eval "$LINE"; printf '\\0'; done
                """)
            .ok()
            .out()
            .split("\0", -1);
    assertThat(saved).as(command).isEqualTo(printed[0]);
    List<Object> rows = new ArrayList<>();
    for (String line : printed[1].lines().toList()) {
      rows.add(List.copyOf(object(Visit.parse(line)).values()));
    }
    assertThat(array(shown.get("rows"))).as(command).isNotEmpty().isEqualTo(rows);
    assertThat(shell.directory().resolve("x")).doesNotExist();
    return command;
  }

  private static String[] with(String[] parameters, String more) {
    return Stream.concat(Stream.of(parameters), Stream.of(more)).toArray(String[]::new);
  }

  @Test
  void ofATable() throws IOException {
    try (Visit visit =
        new Visit(
            shell,
            "'in/my reviews.csv' --column review --where 'stars>1' --stop-words stop.txt --no-numbers")) {
      String city = "where=city=it's $(touch x) `y`";
      assertThat(assertEqualsCommand(visit, "top", "all", "stop-words=en", "where=stars<=2"))
          .isEqualTo(
              "wordmill top 'in/my reviews.csv' --column review --where 'stars>1' --no-numbers"
                  + " --stop-words en --where 'stars<=2' --all");
      assertEqualsCommand(visit, "top", "ngram=3", "own-stop-words", city);
      assertEqualsCommand(
          visit, "kwic", "q=cup*|green tea", "sample=9", "seed=3", "sort=left", city);
      assertEqualsCommand(visit, "kwic", "q=C++", "context=30", "n=7");
      assertEqualsCommand(visit, "kwic", "q=-5");
      assertEqualsCommand(
          visit, "collocates", "q=茶叶", "window=0,3", "rank=t-score", "stop-words=en", city);
      assertEqualsCommand(visit, "trend", "q=the | cup*", "by=date", "by-pattern=^\\d{4}", city);
      assertEqualsCommand(visit, "stats", "by=city");
      assertEqualsCommand(
          visit,
          "compare",
          "target-where=stars=5",
          "reference-where=city=北京",
          "ngram=2",
          "min-keyness=0.5");
      assertEqualsCommand(
          visit, "cooccur", "words=5", "document=sentence", "min-count=2", "all", city);
    }
  }

  @Test
  void ofTextsWithMetadataSectionsAndCategories() throws IOException {
    try (Visit visit =
        new Visit(
            shell,
            "in/texts --metadata parties.csv --by party --section '^# (.)' --categories kinds.txt --document paragraph")) {
      assertEqualsCommand(visit, "top", "where=party=Whig");
      assertEqualsCommand(visit, "kwic", "q=tea", "where=section=B", "where=year>1901");
      assertEqualsCommand(visit, "collocates", "q=the", "min-count=1");
      assertEqualsCommand(visit, "trend", "q=cups", "by=year");
      assertEqualsCommand(visit, "compare", "reference-where=section=A");
      assertEqualsCommand(visit, "cooccur");
      Map<String, Object> corpus = visit.result("corpus");
      assertThat(
              array(corpus.get("fields")).stream()
                  .map(field -> object(field).get("name") + " " + object(field).get("kind")))
          .containsExactly("file text", "party text", "year number", "section text");
      assertThat(object(corpus.get("categories"))).containsEntry("state", "fresh|stal*");
    }
  }

  @Test
  void ofATableWhoseTextWasNotChosen() throws IOException {
    try (Visit visit = new Visit(shell, "in/*.csv --by city")) {
      assertEqualsCommand(visit, "top", "all");
      assertEqualsCommand(visit, "compare", "target-where=city=北京");
      Map<String, Object> corpus = visit.result("corpus");
      assertThat(array(corpus.get("warnings"))).singleElement().asString().contains("--column");
      assertThat(array(object(corpus.get("stopWords")).get("chosen"))).containsExactly("en");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          in/tags=x/a.jsonl                                        | file folder          | 5
          in/one.csv --metadata texts.csv                          | file folder          | 10
          in/one.csv in/two.csv --column text                      | file id folder       | 8
          in/tags=x/a.jsonl --json-field text --by tags --skip-bad 1 | tags file folder   | 1
          in/long.csv --column text --by src --by-pattern '^\\d+'  | src file folder      | 2
          in/long.csv --column text --where 'src~^1'               | file folder          | 1
          """)
  void keepingTheFieldsChangesNothingThatIsCounted(String arguments, String fields, double words)
      throws IOException {
    shell
        .run(
            """
            mkdir in/tags=x
            printf '{"text":"fig","tags":["a","b"]}\n{"text":"yam","tags":"c"}\n' >in/tags=x/a.jsonl
            printf 'id,text,note\n1,# fig fig,a\n2,# yam oak elm,b\n' >in/one.csv
            printf 'id,text\n3,fig ash fir\n' >in/two.csv
            printf 'name,text\none,x\n' >texts.csv
            printf 'src,text\n1 %5000s,fig\n2 x,yam\n' x >in/long.csv
            """)
        .ok();
    try (Visit visit = new Visit(shell, arguments)) {
      assertEqualsCommand(visit, "top", "all");
      assertThat(visit.result("corpus")).containsEntry("words", words);
      String offered = (String) visit.answer("stats", "by=none").get("error");
      assertThat(offered.replaceFirst(".*: ", "").split(", "))
          .containsExactlyInAnyOrder(fields.split(" "));
    }
  }

  @Test
  void aSectionKeepsItsNumberWhateverRecordsAreLeftOut() throws IOException {
    write("in/a.csv", "id,text\n1,# fig\n2,# yam\n");
    try (Visit visit = new Visit(shell, "in/a.csv --column text --section '^#'")) {
      assertEqualsCommand(visit, "stats", "by=section", "where=id=2");
      assertThat(visit.text("stats", "by=section", "where=id=2")).contains("2 # yam");
    }
  }

  @Test
  void rowsAreSearchedSortedAndPagedAndAMatchLeadsToItsPassage() throws IOException {
    write("a.txt", "Figs, figs and figs.\nA yam and a figwort.\n");
    try (Visit visit = new Visit(shell, "a.txt")) {
      Map<String, Object> page =
          visit.result("top", "all", "find=FIG", "order=-word", "limit=1", "offset=1");
      assertThat(page).containsEntry("size", 2.0).containsEntry("ranks", List.of(1.0));
      assertThat(array(array(page.get("rows")).get(0))).startsWith("figs", 3.0);
      assertThat(visit.result("top", "all", "offset=3"))
          .containsEntry("size", 5.0)
          .containsEntry("ranks", List.of(4.0, 5.0));

      Map<String, Object> anchor =
          object(array(visit.result("kwic", "q=yam").get("anchors")).get(0));
      assertThat((Double) anchor.get("position")).isBetween(0.5, 0.6);
      assertThat(visit.result("passage", "place=" + anchor.get("place"), "reach=10"))
          .containsEntry("before", "figs.\nA ")
          .containsEntry("match", "yam")
          .containsEntry("after", " and a")
          .containsEntry("hasMoreAfter", "true");
    }
  }

  @Test
  void aBadQuestionGetsAPlainMessage() throws IOException {
    try (Visit visit = new Visit(shell, "in/*.csv --column review")) {
      Map<String, String> messages =
          Map.of(
              "kwic&q=...",
              "'...' holds no word",
              "trend&q=tea|&by=city",
              "'tea|' holds no word on one side of a |",
              "kwic&context=30&q=" + "tea ".repeat(90),
              "too long",
              "top&where=town=x",
              "town: no such field; there are: file, city, date, stars, folder",
              "top&where=city<3",
              "which is no number",
              "top&where=city~(",
              "city~(",
              "top&where=stars=9",
              "no document passes the filter",
              "top&stop-words=stop.txt",
              "there is no built-in list",
              "collocates&q=tea&window=99",
              "from 1 to 30",
              "passage&place=0-999999-999999",
              "no such place");
      for (Map.Entry<String, String> bad : messages.entrySet()) {
        String[] parts = bad.getKey().split("&");
        assertThat(visit.answer(parts[0], Arrays.copyOfRange(parts, 1, parts.length)).get("error"))
            .asString()
            .contains(bad.getValue())
            .doesNotContain("Exception", "internal");
      }
      for (String view : List.of("stats", "trend")) {
        assertThat(visit.answer(view, "q=tea", "by=city", "by-pattern=\\d"))
            .containsEntry("error", "city: no document has a value that matches \\d");
      }
      assertThat(visit.result("top")).containsKey("rows");
    }
  }

  @Test
  void compareTakesTwoSubsetsAsIfEachWereAFile() {
    String lines =
        """
        printf 'kind,city,text\\na,x,fig fig yam\\nb,y,yam oak\\na,y,fig\\n' >all.csv
        echo fig fig yam fig >a; echo yam oak fig >y
        wordmill compare all.csv --target-where kind=a --reference-where city=y --format tsv >subsets
        wordmill compare a y --format tsv | tee /dev/stderr | cmp - subsets
        cat all.csv | wordmill compare - --column text --target-where kind=a || echo $?
        """;
    Shell.Result result = shell.run(lines).ok();
    assertThat(result.err()).contains("fig\t3\t1\t", "a pipe cannot be read twice");
    assertThat(result.out()).isEqualTo("2\n");
  }
}
