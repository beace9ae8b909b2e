package dev.wordmill.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewWordsIT {
  private Desk desk;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    desk = new Desk(scratch);
    desk.write("in.txt", "我们喜欢醉虾岭。醉虾岭很远。他去醉虾岭工作。今天醉虾岭下雨。朋友在醉虾岭等你。" + "鳕鲀不错。我买鳕鲀。鳕鲀很贵。");
  }

  @Test
  void itsListServesAsADictionary() {
    assertThat(desk.out("wordmill new-words - --format tsv < in.txt")).isEqualTo("醉虾岭\t5\n");
    assertThat(desk.out("wordmill top in.txt --format tsv")).doesNotContain("醉虾岭");
    assertThat(
            desk.out(
                "wordmill top in.txt -n 1 --format tsv"
                    + " --dictionary <(wordmill new-words in.txt --format tsv)"))
        .isEqualTo("醉虾岭\t5\n");
  }

  @Test
  void takesALeastCountAndALimit() {
    String command = "wordmill new-words in.txt --format tsv --min-count 3";
    assertThat(desk.out(command)).isEqualTo("鳕鲀\t3\n醉虾岭\t5\n");
    assertThat(desk.out(command + " -n 1")).isEqualTo("鳕鲀\t3\n");
  }

  @Test
  void otherTextHasNone() {
    assertThat(desk.run("echo fig | wordmill new-words -").ok().err())
        .contains("0 Han characters, 0 new words");
  }

  @Test
  void refusesOptionsThatMeanNothingToIt() {
    desk.fails("wordmill new-words in.txt --ngram 2", 2, "--ngram");
    desk.fails("wordmill new-words in.txt --counts", 2, "--counts");
    desk.fails("wordmill new-words in.txt --pos name", 2, "--pos");
  }
}
