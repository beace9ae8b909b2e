package dev.wordmill.words.chinese;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.words.lists.BuiltInStopWords;
import dev.wordmill.words.text.Segmenter;
import dev.wordmill.words.text.WordSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Says what a string of Han is made of, as the segmenter cuts it by itself. One per thread. */
public final class HanShapes {
  /** What a string is cut into. */
  public enum Shape {
    /** The lexicon has it. */
    LISTED,
    /** A name, by the look of it. */
    NAME,
    /** Single characters, or those and a name. */
    CHARACTERS,
    /** A listed word, and then one character. */
    SUFFIXED,
    /** One character, and then a listed word. */
    PREFIXED,
    /** A listed word among several characters, or beside a name. */
    COMPOUND,
    /** Two characters of which one is a function word, or three with one in the middle. */
    WITH_FUNCTION_WORD,
    /** Words that are rightly apart. */
    PHRASE
  }

  /** What the built-in stop list lacks: the function words of older prose, and of counting. */
  private static final String MORE_FUNCTION_WORDS =
      "曰 吾 汝 尔 皆 遂 忽 岂 乃 欲 何 者 必 勿 莫 甚 来 去 请 说 道 见 第 几 数 余";

  private final ChineseModel model = ChineseModel.shared();
  private final Segmenter segmenter =
      new ChineseSegmenter(model, new WordSet(Collections.emptyList()));
  private final Set<String> functionWords = new HashSet<>(BuiltInStopWords.of("zh"));

  public HanShapes() throws IOException {
    Collections.addAll(functionWords, MORE_FUNCTION_WORDS.split(" ", -1));
  }

  public Shape of(String han) throws IOException {
    if (model.lists(han)) {
      return Shape.LISTED;
    }
    List<String> pieces = piecesOf(han);
    if (pieces.stream().anyMatch(this::isFunctionWordOrNumber)) {
      return mayHoldFunctionWord(pieces) ? Shape.WITH_FUNCTION_WORD : Shape.PHRASE;
    }
    long words = pieces.stream().filter(this::isListedWord).count();
    if (words == 0) {
      return pieces.size() == 1 ? Shape.NAME : Shape.CHARACTERS;
    }
    if (words > 1) {
      return Shape.PHRASE;
    }
    if (pieces.size() == 2 && isOneCharacter(pieces.get(1))) {
      return Shape.SUFFIXED;
    }
    return pieces.size() == 2 && isOneCharacter(pieces.get(0)) ? Shape.PREFIXED : Shape.COMPOUND;
  }

  private boolean mayHoldFunctionWord(List<String> pieces) {
    return pieces.stream().allMatch(HanShapes::isOneCharacter)
        && (pieces.size() == 2
            || (pieces.size() == 3
                && !isFunctionWordOrNumber(pieces.get(0))
                && !isFunctionWordOrNumber(pieces.get(2))));
  }

  private List<String> piecesOf(String han) throws IOException {
    List<String> pieces = new ArrayList<>();
    byte[] bytes = han.getBytes(UTF_8);
    segmenter.cut(
        bytes,
        0,
        bytes.length,
        (text, start, end, morpheme) -> pieces.add(new String(text, start, end - start, UTF_8)));
    return pieces;
  }

  private boolean isFunctionWordOrNumber(String piece) {
    String simplified = model.simplify(piece);
    return functionWords.contains(piece)
        || functionWords.contains(simplified)
        || simplified.chars().allMatch(ChineseSegmenter::isNumeral);
  }

  private boolean isListedWord(String piece) {
    return !isOneCharacter(piece) && model.lists(piece);
  }

  private static boolean isOneCharacter(String piece) {
    return piece.codePointCount(0, piece.length()) == 1;
  }
}
