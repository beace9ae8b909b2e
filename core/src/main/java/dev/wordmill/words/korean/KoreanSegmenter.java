package dev.wordmill.words.korean;

import static java.util.Objects.requireNonNull;

import dev.wordmill.words.text.Characters;
import dev.wordmill.words.text.Morpheme;
import dev.wordmill.words.text.MorphologicalSegmenter;
import dev.wordmill.words.text.Segmenter;
import dev.wordmill.words.text.WordClass;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.ko.KoreanTokenizer;
import org.apache.lucene.analysis.ko.POS;
import org.apache.lucene.analysis.ko.dict.Dictionary;
import org.apache.lucene.analysis.ko.dict.TokenInfoDictionary;
import org.apache.lucene.analysis.ko.dict.TokenInfoFST;
import org.apache.lucene.analysis.ko.tokenattributes.PartOfSpeechAttribute;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.util.IntsRef;
import org.apache.lucene.util.fst.FST;

/** Cuts Hangul with Nori, which has MeCab's method and the dictionary mecab-ko-dic. */
public final class KoreanSegmenter extends MorphologicalSegmenter {
  /** The tags of stems that take endings. Their dictionary form ends in 다. */
  private static final Set<POS.Tag> CONJUGATED =
      EnumSet.of(
          POS.Tag.VV, POS.Tag.VA, POS.Tag.VX, POS.Tag.VCP, POS.Tag.VCN, POS.Tag.XSV, POS.Tag.XSA);

  private final PartOfSpeechAttribute partOfSpeech;
  private final CharTermAttribute written;

  /** {@code others} cuts what is not Hangul. */
  public KoreanSegmenter(Segmenter others) {
    // Compounds stay whole: 대통령 is one word, and not 대 and 통령.
    this(
        new KoreanTokenizer(
            TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY,
            null,
            KoreanTokenizer.DecompoundMode.NONE,
            false,
            false),
        others);
  }

  private KoreanSegmenter(KoreanTokenizer nori, Segmenter others) {
    super(nori, others);
    partOfSpeech = nori.addAttribute(PartOfSpeechAttribute.class);
    written = nori.addAttribute(CharTermAttribute.class);
  }

  @Override
  protected boolean isOwn(int codePoint) {
    return Characters.isHangul(codePoint);
  }

  @Override
  protected Morpheme morpheme() throws IOException {
    POS.Tag tag = partOfSpeech.getLeftPOS();
    if (!CONJUGATED.contains(tag)) {
      return classOf(tag);
    }
    // Where a stem and its ending share a syllable, as 가 and ㄴ다 do in 간다, they stay one word.
    Dictionary.Morpheme[] parts =
        partOfSpeech.getPOSType() == POS.Type.INFLECT ? partOfSpeech.getMorphemes() : null;
    boolean isPlain =
        parts == null
            || (parts.length == 1 && written.length() == 1 && isListedStem(written.charAt(0), tag));
    String stem = isPlain ? written.toString() : requireNonNull(parts)[0].surfaceForm;
    return Morpheme.of(classOf(tag), "ko", stem + "다");
  }

  /**
   * Some stems of one syllable lose or change a letter before certain endings, and then look like
   * another: 가 may be a form of 갈. Nori often takes that reading, though the stem as it stands is
   * the usual one.
   */
  private static boolean isListedStem(char stem, POS.Tag tag) throws IOException {
    TokenInfoDictionary dictionary = TokenInfoDictionary.getInstance();
    TokenInfoFST forms = dictionary.getFST();
    FST.Arc<Long> arc = forms.getFirstArc(new FST.Arc<>());
    // The analyser has just found this form, so the arc exists.
    forms.findTargetArc(stem, arc, arc, true, forms.getBytesReader());
    IntsRef entries = new IntsRef();
    dictionary.lookupWordIds((int) (arc.output() + arc.nextFinalOutput()), entries);
    return Arrays.stream(entries.ints, entries.offset, entries.offset + entries.length)
        .anyMatch(
            entry ->
                dictionary.getPOSType(entry) == POS.Type.MORPHEME
                    && dictionary.getLeftPOS(entry) == tag);
  }

  private static WordClass classOf(POS.Tag tag) {
    switch (tag) {
      case NNG:
        return WordClass.NOUN;
      case NNP:
        return WordClass.NAME;
      case VV:
        return WordClass.VERB;
      case VA:
      case XR: // The root of an adjective in 하다, such as 깨끗.
        return WordClass.ADJECTIVE;
      case MAG:
        return WordClass.ADVERB;
      case UNKNOWN:
        return WordClass.UNKNOWN;
      default:
        return WordClass.OTHER;
    }
  }
}
