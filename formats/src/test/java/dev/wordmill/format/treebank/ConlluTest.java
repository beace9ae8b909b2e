package dev.wordmill.format.treebank;

import dev.wordmill.format.TextFixture;
import java.io.IOException;
import org.junit.jupiter.api.Test;

final class ConlluTest extends TextFixture {
  private static String token(String id, String form, String misc) {
    return id + "\t" + form + "\tno\tNO\t_\t_\t0\tno\t_\t" + misc + "\n";
  }

  @Test
  void aSentenceIsItsTextOrElseItsTokens() throws IOException {
    String withText = "# sent_id = no\n# text = Figs\n# text_en = no\n" + token("1", "Figs", "_");
    String without =
        token("1-2", "zum", "_")
            + token("1", "zu", "_")
            + token("2", "dem", "_")
            + token("2.1", "no", "_")
            + token("3", "Ash", "SpaceAfter=No")
            + token("4", "'s", "_");
    assertWords("a.conllu", withText + "\n" + without, "figs zum ash's");
  }

  @Test
  void aLineThatIsNoTokenIsNamed() throws IOException {
    assertRefusal(file("a.conllu", "# text = Figs\n1\tFigs\tfi")).contains("cut", "line 2");
  }
}
