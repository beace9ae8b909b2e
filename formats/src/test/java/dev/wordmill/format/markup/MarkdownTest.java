package dev.wordmill.format.markup;

import dev.wordmill.format.TextFixture;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class MarkdownTest extends TextFixture {
  /** In a source, ¶ stands for a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '§',
      textBlock =
          """
          ---¶no: [no]¶---¶# Fig¶**y**am [oak](no "no") ![no](no) => fig yam oak
          +++¶no = 1¶+++¶fig => fig
          ---¶¶fig¶¶---¶yam => fig yam
          fig<br>caf&eacute; <!-- no --> <span hidden>no</span> _yam_ => fig café yam
          [fig][no]¶¶[no]: no/no => fig
          ```no¶fig $yam$ [[oak|elm]]¶```¶`$rye$` => fig yam oak elm rye
          | fig | yam |¶|---|:-:|¶| oak|elm | => fig yam oak elm
          ![[no.png]] [[no|fig]] [[yam]] %%no%% oak[^no]¶¶[^no]: elm tree => fig yam oak elm tree
          fig[^no]¶¶[^no]: Yam.¶[^2]: [oak](no)¶¶    elm [rye](no)¶¶ash => fig yam oak elm rye ash
          fig $n_o$ yam $$no$$ $5 or $6 => fig yam 5 or 6
          fig¶$$¶no¶- no¶$$¶yam \\begin{align}no\\end{align} => fig yam
          fig $$¶no¶$$¶yam => fig yam
          - [x] fig {#no}¶¶> [!NOTE]¶> yam {{< no "no" >}} {% no %} => fig yam
          fig <!-- yam <? oak <a title="a<b">elm</a> => fig yam oak elm
          fig <script> yam => fig yam
          """)
  void whatIsRenderedCounts(String source, String words) throws IOException {
    assertWords("a.md", source.replace('¶', '\n'), words);
    assertWords("a.markdown", "\uFEFF" + source.replace("¶", "\r\n"), words);
  }

  @Test
  void deepNestingIsNamed() throws IOException {
    assertRefusal(file("a.md", ">".repeat(100_000) + "fig")).contains("nested too deeply");
  }

  @Test
  void aNotebookIsTheSourceOfItsCells() throws IOException {
    String notebook =
        """
        {"cells": [
          {"source": ["[fi", "g](no) $no$"], "cell_type": "markdown", "attachments": {"no": "no"}},
          {"cell_type": "code", "source": "[yam](oak)", "outputs": [{"source": "no"}]}],
         "metadata": {"cells": [{"source": "no"}]}}
        """;
    assertWords("a.ipynb", notebook, "fig yam oak");
    assertWords("old.ipynb", "{\"worksheets\": [{\"cells\": [{\"input\": [\"fig\"]}]}]}", "fig");
    assertRefusal(file("b.ipynb", notebook.substring(0, 50))).contains("cut short", "line 2");
    assertRefusal(file("c.ipynb", "{\"text\": \"fig\"}")).contains("is not a notebook");
  }
}
