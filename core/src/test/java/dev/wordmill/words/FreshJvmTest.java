package dev.wordmill.words;

import static dev.wordmill.words.Words.rules;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.lang.UCharacter;
import dev.wordmill.words.chinese.ChineseModel;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.util.CharArrayIterator;
import org.junit.jupiter.api.Test;

/** What shows only when nothing has been loaded yet. A new class loader stands in for a new JVM. */
class FreshJvmTest {
  @Test
  void asciiTextLoadsNoLanguageData() throws Exception {
    WordRules.Builder rules =
        rules()
            .language("tr")
            .builtInStopWords("en")
            .builtInStopWords("zh")
            .stopWords(List.of("Fig"))
            .dictionary(List.of("C++", "区块链"))
            .minLength(2)
            .noNumbers(true);
    try (FreshLoader loader = new FreshLoader()) {
      assertThat(loader.words("IRMAK, the C++ fig 42", rules))
          .containsExactly("ırmak", Words.LEFT_OUT, "c++", Words.LEFT_OUT, Words.LEFT_OUT);
      assertThat(loader.loaded)
          .noneMatch(name -> name.matches(".*(icu|Chinese|lucene|snowball|Tagger).*"));
    }
  }

  @Test
  void hadoopsRuleLoadsNoLanguageDataForAnyText() throws Exception {
    WordRules.Builder rules = WordRules.builder().stopWords(List.of("É")).minLength(2);
    try (FreshLoader loader = new FreshLoader()) {
      assertThat(loader.words("É Été 音乐", rules)).containsExactly(Words.LEFT_OUT, "Été", "音乐");
      assertThat(loader.loaded)
          .noneMatch(name -> name.matches(".*(icu|Chinese|lucene|snowball|Tagger).*"));
    }
  }

  @Test
  void onlyHanLoadsTheChineseModel() throws Exception {
    try (FreshLoader loader = new FreshLoader()) {
      loader.words("Été 東京です ภาษา", rules());
      assertThat(loader.loaded).doesNotContain(ChineseModel.class.getName());
      assertThat(loader.words("喜欢音乐", rules())).containsExactly("喜欢", "音乐");
      assertThat(loader.loaded).contains(ChineseModel.class.getName());
    }
  }

  @Test
  void japaneseWordsDoNotDependOnEarlierText() throws Exception {
    for (String earlier : List.of("", "ーー", "ｰｰ", "ﾞﾞｱ", "〱〱 〵〵 ゛゛ ゜゜ ゠゠")) {
      try (FreshLoader loader = new FreshLoader()) {
        loader.words(earlier, rules());
        assertThat(loader.words("ー東京です", rules())).as(earlier).containsExactly("ー", "東京", "です");
      }
    }
  }

  /** The way into another loader's copy of the classes, through types that both loaders share. */
  public static final class Entry implements BiFunction<String, Map<String, String>, List<String>> {
    @Override
    public List<String> apply(String text, Map<String, String> properties) {
      WordRules rules = WordRules.fromProperties(properties);
      if (!rules.deadEntries().isEmpty()) {
        throw new AssertionError(rules.deadEntries());
      }
      return Words.of(text, rules.newAnalyzer());
    }
  }

  private static final class FreshLoader extends URLClassLoader {
    final List<String> loaded = new ArrayList<>();

    FreshLoader() throws MalformedURLException {
      super(classPath(), ClassLoader.getPlatformClassLoader());
    }

    private static URL[] classPath() throws MalformedURLException {
      String model = "dev/wordmill/words/chinese.model";
      String data = WordRules.class.getResource("/" + model).toString().replace(model, "");
      return Stream.concat(
              Stream.of(
                      WordRules.class,
                      Entry.class,
                      UCharacter.class,
                      IOUtils.class,
                      Tokenizer.class,
                      CharArrayIterator.class,
                      JapaneseTokenizer.class)
                  .map(type -> type.getProtectionDomain().getCodeSource().getLocation()),
              Stream.of(URI.create(data).toURL()))
          .toArray(URL[]::new);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      loaded.add(name);
      return super.findClass(name);
    }

    @SuppressWarnings("unchecked")
    List<String> words(String text, WordRules.Builder rules) throws ReflectiveOperationException {
      Object entry = loadClass(Entry.class.getName()).getConstructor().newInstance();
      return ((BiFunction<String, Map<String, String>, List<String>>) entry)
          .apply(text, rules.build().toProperties());
    }
  }
}
