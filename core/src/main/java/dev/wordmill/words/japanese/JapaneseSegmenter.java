package dev.wordmill.words.japanese;

import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.Morpheme;
import dev.wordmill.words.text.MorphologicalSegmenter;
import dev.wordmill.words.text.Segmenter;
import dev.wordmill.words.text.WordClass;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.tokenattributes.BaseFormAttribute;
import org.apache.lucene.analysis.ja.tokenattributes.PartOfSpeechAttribute;

/** Cuts kanji and kana with Kuromoji, which has MeCab's method and its dictionary IPADIC. */
public final class JapaneseSegmenter extends MorphologicalSegmenter {
  private final PartOfSpeechAttribute partOfSpeech;
  private final BaseFormAttribute baseForm;

  /** IPADIC has fewer than a hundred tags. */
  private final Map<String, WordClass> classes = new HashMap<>();

  /** {@code others} cuts what is neither kanji nor kana. */
  public JapaneseSegmenter(Segmenter others) {
    this(new JapaneseTokenizer(null, false, JapaneseTokenizer.Mode.NORMAL), others);
  }

  private JapaneseSegmenter(JapaneseTokenizer kuromoji, Segmenter others) {
    super(kuromoji, others);
    partOfSpeech = kuromoji.addAttribute(PartOfSpeechAttribute.class);
    baseForm = kuromoji.addAttribute(BaseFormAttribute.class);
  }

  @Override
  protected boolean isOwn(int codePoint) {
    return Characters.isJapanese(codePoint);
  }

  @Override
  protected Morpheme morpheme() {
    WordClass wordClass =
        classes.computeIfAbsent(partOfSpeech.getPartOfSpeech(), JapaneseSegmenter::classOf);
    return Morpheme.of(wordClass, "ja", baseForm.getBaseForm());
  }

  /** IPADIC's nouns include pronouns, numerals and suffixes, and its verbs include auxiliaries. */
  private static WordClass classOf(String tag) {
    if (tag.startsWith("名詞-固有名詞")) {
      return WordClass.NAME;
    }
    switch (tag) {
      case "名詞-一般":
      case "名詞-サ変接続":
      case "名詞-副詞可能":
      case "名詞-ナイ形容詞語幹":
        return WordClass.NOUN;
      case "動詞-自立":
        return WordClass.VERB;
      case "形容詞-自立":
      case "名詞-形容動詞語幹":
        return WordClass.ADJECTIVE;
      default:
        return tag.startsWith("副詞") ? WordClass.ADVERB : WordClass.OTHER;
    }
  }
}
