package dev.wordmill.format.references;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.format.TextFixture;
import java.io.IOException;
import org.junit.jupiter.api.Test;

final class ReferencesTest extends TextFixture {
  private static final String RIS =
      """
      Provider: no

      1.
      TY  - JOUR
      AU  - Ash, A.
      TI  - Fig
      T1  - Fig
      AB  - yam

      UK - oak
      KW  - elm
      rye
      PY  - 1999
      ER  -
      NL  - no

      Link: no
      TY  - BOOK
      T1  - pea
      ER  -\s
      """;

  @Test
  void risGivesTitlesAbstractsAndKeyWords() throws IOException {
    assertWords("a.ris", "\uFEFF" + RIS.replace("\n", "\r\n"), "fig yam uk oak elm rye pea");
    assertThat(summary.documents()).isEqualTo(2);
    assertThat(summary.skippedRecords()).isZero();
  }

  @Test
  void tagsMayHaveOtherSpacesAndDashes() throws IOException {
    assertWords("a.ris", "TY  - JOUR\nTI\u00A0\u00A0-\u00A0fig\nAB  – yam\nER  -", "fig yam");
  }

  @Test
  void tagsAreFields() throws IOException {
    reading = reading.withColumns("au", "T1");
    assertWords("a.ris", RIS, "ash a fig pea");
    reading = reading.withColumns("title");
    assertThatThrownBy(() -> counts(file("a.ris", RIS)))
        .hasMessageContainingAll("title: no record has this field", "AB, AU");
  }

  @Test
  void medline() throws IOException {
    String text = "PMID- 1\nTI  - fig\n      yam\nFAU - no\nOT  - oak\n\nPMID- 2\nAB  - elm\n";
    assertWords("a.nbib", text, "fig yam oak elm");
    assertThat(summary.documents()).isEqualTo(2);
  }

  @Test
  void bibtex() throws IOException {
    String entries =
        """
        Made by no@example.com {no}
        % @book{no, title = {no}}
        @String{Y = "yam"}
        @preamble{"no"}
        @Comment{no: no}
        @Article{no:1,
          author = {No, A.}, % no
          Title = "Fig {"}sch\\"on{"} " # y,
          abstract = {50% of $5 or $6 in caf{\\'e}s, $no$ \\emph{oak}},
          year = 1999,
        }
        @book(no, keywords = {elm}) @misc{no, title = {{R}ye}}
        """;
    assertWords("a.bib", entries, "fig schön yam 50 of 5 or 6 in cafés oak elm rye");
    assertThat(summary.documents()).isEqualTo(3);
    reading = reading.withJsonFields("year");
    assertWords("a.bib", entries, "1999");
  }

  @Test
  void aBadReferenceIsNamedAndCanBeSkipped() throws IOException {
    String bib = "@book{a, title = {fig}}\n@book{b, title = {no}\n@book{c, title = {yam}}\n";
    String ris = "TY  - JOUR\nTI  - fig\nER  -\nTY  - JOUR\nTI  - no";
    assertRefusal(file("a.bib", bib)).contains("line 2", "not closed");
    assertRefusal(file("a.ris", ris)).contains("line 4", "cut");
    assertRefusal(file("b.bib", "Just words")).contains("is not BibTeX");
    assertRefusal(file("b.ris", "Just words")).contains("is not a file of references");
    reading = reading.withMostBad(1);
    assertWords("a.bib", bib, "fig yam");
    assertWords("a.ris", ris, "fig");
  }

  @Test
  void abbreviationsCannotMakeASmallFileHuge() throws IOException {
    String doubling = "@string{a = {fig}}\n" + "@string{a = a # a}\n".repeat(40);
    assertRefusal(file("a.bib", doubling)).containsAnyOf("expand", "too long", "too large");
  }
}
