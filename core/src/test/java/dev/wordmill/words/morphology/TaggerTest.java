package dev.wordmill.words.morphology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.words.text.Morpheme;
import dev.wordmill.words.text.WordClass;
import java.io.IOException;
import java.net.URL;
import java.util.Map;
import java.util.Objects;
import opennlp.tools.lemmatizer.LemmatizerME;
import opennlp.tools.lemmatizer.LemmatizerModel;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.POSTaggerME;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The converted models and our features give what OpenNLP gives for each word alone. */
class TaggerTest {
  private static final Map<String, WordClass> CLASSES =
      Map.of(
          "NOUN", WordClass.NOUN,
          "PROPN", WordClass.NAME,
          "VERB", WordClass.VERB,
          "ADJ", WordClass.ADJECTIVE,
          "ADV", WordClass.ADVERB);

  @ParameterizedTest
  @CsvSource({
    "en-ud-ewt, I saw London NASA iPhones a mill whose oldest keepers were grinding wheat quickly"
        + " while children carried heavier sacks and wives blorfed the gleeps of universities",
    "de-ud-gsd, Wir sahen in Berlin die EU und eine Mühle deren älteste Wärter schnell Weizen"
        + " mahlten während Kinder größere Säcke getragen hatten oder Blorfungen gliepten"
  })
  void agreesWithOpenNlp(String treebank, String words) throws IOException {
    String language = treebank.substring(0, 2);
    POSTaggerME tags = new POSTaggerME(new POSModel(model(treebank + "-pos")));
    LemmatizerME lemmas = new LemmatizerME(new LemmatizerModel(model(treebank + "-lemmas")));
    for (String word : words.split(" ")) {
      String[] sentence = {word};
      String[] tag = tags.tag(sentence);
      Morpheme ours = Tagger.of(language).analyse(word);
      assertThat(ours.wordClass())
          .as(word)
          .isEqualTo(CLASSES.getOrDefault(tag[0], WordClass.OTHER));
      assertThat(Objects.requireNonNullElse(ours.lemmaIn(language), word))
          .isEqualToIgnoringCase(lemmas.lemmatize(sentence, tag)[0]);
    }
  }

  private static URL model(String name) {
    return TaggerTest.class.getResource("/opennlp-" + name + "-1.3-2.5.4.bin");
  }

  @ParameterizedTest
  @CsvSource({"R2iyD1eD0s, flies, fly", "R0dvI0e, had, have", "D0s, went,", "D0s, s,", "D9a, a,"})
  void aScriptAppliesOnlyToAWordThatHasItsLetters(String script, String word, String lemma) {
    assertThat(EditScript.apply(script, word)).isEqualTo(lemma);
  }
}
