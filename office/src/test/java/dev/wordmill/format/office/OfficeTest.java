package dev.wordmill.format.office;

import static dev.wordmill.format.office.Folder.fixture;
import static dev.wordmill.format.office.Zipped.paragraph;
import static dev.wordmill.format.office.Zipped.part;
import static dev.wordmill.format.office.Zipped.relationships;
import static dev.wordmill.format.office.Zipped.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.Resources;
import dev.wordmill.Wordmill;
import dev.wordmill.count.CountSettings;
import dev.wordmill.input.ReadSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.poi.poifs.common.POIFSConstants;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What counts in each format. A word that starts with "no" must not. */
final class OfficeTest {
  private static final String RICH =
      "header footer heading unbroken café tabbed hyphen kept inserted cited footnote ended endnote"
          + " remarked link left right anchor boxed item 世界人权 宣言";

  private Folder folder;

  @BeforeEach
  void open(@TempDir Path path) {
    folder = new Folder(path);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rich.docx", "rich.doc", "rich.odt", "rich.rtf"})
  void oneDocumentHasTheSameWordsInEachFormat(String name) throws IOException {
    folder.assertWords(name, fixture(name), RICH);
  }

  @ParameterizedTest
  @ValueSource(strings = {"docx", "doc", "odt", "rtf"})
  void readsAPipe(String suffix) throws IOException {
    Wordmill.Builder piped =
        Folder.wordmill()
            .settings(CountSettings.WHITESPACE.withReading(ReadSettings.DEFAULT.withFormat(suffix)))
            .standardInput(new ByteArrayInputStream(fixture("rich." + suffix)));
    assertThat(Folder.wordsOf(piped, "-")).containsExactlyInAnyOrder(RICH.split(" "));
  }

  @Test
  void aDocMayBeAnyFormatOfWordOrPlainText() throws IOException {
    folder.assertWords("a.doc", fixture("rich.docx"), RICH);
    folder.assertWords("b.doc", fixture("rich.rtf"), RICH);
    folder.assertWords("c.doc", "fig {yam}\nfig".getBytes(UTF_8), "fig fig {yam}");
  }

  @Test
  void docxLeavesOutCodesAndCopies() throws IOException {
    String box = "<w:txbxContent>" + paragraph("boxed") + "</w:txbxContent>";
    String body =
        "<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr><w:r><w:t>before</w:t><mc:AlternateContent>"
            + ("<mc:Choice>" + box + "</mc:Choice><mc:Fallback>" + box + "</mc:Fallback>")
            + "</mc:AlternateContent><w:t>after</w:t><w:ptab/></w:r>"
            + "<w:r><w:fldChar w:fldCharType='begin'/><w:instrText>nocode</w:instrText></w:r>"
            + "<w:r><w:rPr><w:vanish w:val='0'/></w:rPr><w:t>shown </w:t></w:r>"
            + ("<w:moveFrom>" + run("moved") + "</w:moveFrom><w:moveTo>" + run("moved"))
            + ("</w:moveTo></w:p><w:p><w:r><w:ruby><w:rt>" + run("かんじ") + "</w:rt>")
            + ("<w:rubyBase>" + run("漢字") + "</w:rubyBase></w:ruby></w:r></w:p>");
    folder.assertWords("a.docx", Zipped.docx(part(body)), "before boxed after shown moved 漢字");
  }

  /** In a case, braces start and end a field, a semicolon starts its result, and ~ its code. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          私は{~EQ \\* jc2 \\o\\ad(\\s\\up 9(とうきょう),東京)~}に | 私は東京に
          Dear {~IF ~{~MERGEFIELD sex~;female}~ = 1~;Madam} | Dear Madam
          in{~SYMBOL 224~}out {~MACROBUTTON None Click here~} | in out Click here
          {~PAGE~}a {~XE no~}b {~lost its end~c {~REF~;d} | a b c d
          """)
  void docxShowsFieldsAsWordDoes(String fields, String expected) throws IOException {
    String mark = "</w:t><w:fldChar w:fldCharType='%s'/><w:t>";
    String text =
        fields
            .replaceAll("~([^~]*)~", "</w:t><w:instrText>$1</w:instrText><w:t>")
            .replace("{", mark.formatted("begin"))
            .replace(";", mark.formatted("separate"))
            .replace("}", mark.formatted("end"));
    String body = paragraph(text).replace("<w:t></w:t>", "");
    folder.assertWords("a.docx", Zipped.docx(part(body)), expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <w:sym w:char='F0E0'/> | in out
          <oMath><r><t>no</t></r></oMath> | in out
          <w:drawing><inline><pic/></inline></w:drawing> | in out
          <w:drawing><anchor><pic/></anchor></w:drawing><w:softHyphen/> | inout
          <w:pict><textpath string='Word art'/></w:pict> | in Word art out
          """)
  void docxPartsWordsAtWhatTakesRoom(String between, String expected) throws IOException {
    String body = paragraph("in</w:t>" + between + "<w:t>out");
    folder.assertWords("a.docx", Zipped.docx(part(body)), expected);
  }

  @ParameterizedTest
  @CsvSource({"'', open", "<default val='2'/>, lost", "<result val='1'/><default val='2'/>, shut"})
  void docxCountsTheChosenEntryOfAList(String choice, String expected) throws IOException {
    String list =
        "<p><fldChar fldCharType='begin'><ddList>%s<listEntry val='open'/><listEntry val='shut'/>"
            + "<listEntry val='lost'/></ddList></fldChar><fldChar fldCharType='end'/></p>";
    folder.assertWords("a.docx", Zipped.docx(part(list.formatted(choice))), expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"fields.doc", "fields.rtf"})
  void olderFormatsShowGuidedTextListsAndWordArt(String name) throws IOException {
    folder.assertWords(name, fixture(name), "東京 Status shut Word art");
  }

  @Test
  void aDocMayMarkBlocksPastItsEndAsInUse() throws IOException {
    byte[] doc = fixture("rich.doc");
    ByteBuffer bytes = ByteBuffer.wrap(doc).order(ByteOrder.LITTLE_ENDIAN);
    int table = 512 * (1 + bytes.getInt(76));
    for (int block = doc.length / 512 - 1; block < 128; block++) {
      bytes.putInt(table + 4 * block, POIFSConstants.END_OF_CHAIN);
    }
    folder.assertWords("a.doc", doc, RICH);
  }

  @ParameterizedTest
  @CsvSource({"'', '', odd", "<w:titlePg/>, '', odd first", "'', <w:evenAndOddHeaders/>, odd even"})
  void docxCountsTheHeadersInUseOnce(String section, String settings, String expected)
      throws IOException {
    String sections =
        "<w:sectPr><w:headerReference w:type='default' r:id='o'/><w:headerReference w:type='first'"
            + " r:id='f'/><w:headerReference w:type='even' r:id='e'/></w:sectPr>"
            + ("<w:sectPr>" + section + "</w:sectPr>");
    byte[] docx =
        Zipped.docx(
            part(sections),
            "word/_rels/document.xml.rels",
            relationships("o header o", "f header f", "e header e", "s settings s"),
            "word/o",
            part(paragraph("odd")),
            "word/f",
            part(paragraph("first")),
            "word/e",
            part(paragraph("even")),
            "word/s",
            part(settings));
    folder.assertWords("a.docx", docx, expected);
  }

  @Test
  void odtCountsTheHeadersInUseOnce() throws IOException {
    String page = "<master-page name='%s' next-style-name='%s'><p>%1$s</p></master-page>";
    String styles =
        "<root xmlns='urn:oasis:names:tc:opendocument:xmlns:text:1.0'>"
            + "<style name='Title' master-page-name='left'/><style name='Idle' master-page-name='nopage'/>"
            + page.formatted("Standard", "")
            + page.formatted("nopage", "")
            + page.formatted("right", "left")
            + page.formatted("left", "right")
            + "</root>";
    String body = "<style name='P1' parent-style-name='Title'/><p>a</p><p style-name='P1'>b</p>";
    folder.assertWords(
        "a.odt", Zipped.odt("", body, "styles.xml", styles), "a b Standard left right");
  }

  @Test
  void pptxCountsSlidesDiagramsAndSpeakerNotes() throws IOException {
    folder.assertWords("a.pptx", fixture("slides.pptx"), "slide spoken");
    String shape = "<sp><nvSpPr><nvPr><ph type='%s'/></nvPr></nvSpPr>%s</sp>";
    byte[] pptx =
        Zipped.pptx(
            part(
                "<a:p><a:r><a:t>sl</a:t></a:r><a:r><a:t>ide</a:t></a:r><a:br/>"
                    + run("lines")
                    + "</a:p>"),
            "ppt/slides/_rels/1.xml.rels",
            relationships("n notesSlide ../n", "d diagramData ../d", "l slideLayout ../l"),
            "ppt/n",
            part(
                shape.formatted("hdr", paragraph("noheader"))
                    + shape.formatted("body", paragraph("spoken"))),
            "ppt/d",
            part(paragraph("diagram")),
            "ppt/l",
            part(paragraph("nolayout")));
    folder.assertWords("b.pptx", pptx, "slide lines spoken diagram");
  }

  @Test
  void epubCountsEachChapterOfItsSpineOnce() throws IOException {
    String chapter =
        "<html><head><title/><style>nostyle</style></head><body><script src='a'/><p>caf&eacute;"
            + " un<i>bro</i>ken<sup><a href='#n'>1</a></sup></p><p>世界\n人权<br/>宣言</p></body></html>";
    String obfuscatedFont = "<encryption><CipherReference URI='book/a.otf'/></encryption>";
    folder.assertWords(
        "a.epub",
        Zipped.epub("", chapter, "META-INF/encryption.xml", obfuscatedFont),
        "café unbroken 1 世界人权 宣言");
    String asInHtml = "<html><title>no</title><p>war<sup>1</sup><p style='display:none'>no";
    folder.assertWords("c.epub", Zipped.epub("", asInHtml), "war 1");
    assertThat(Folder.wordsOf(Folder.wordmill(), folder.save("b.epub", fixture("rich.epub"))))
        .containsOnlyOnce("unbroken", "cited", "footnote", "left", "right", "boxed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Hello caf\\'e9 | Hello café
          {\\info{\\title notitle}}\\pard a{\\b1 b}c\\sect d\\nestcell e | abc d e
          \\ansicpg936{\\fonttbl{\\f0\\fcharset134 nofont;}}\\f0\\'d6\\'d0\\u25991? | 中文
          {\\field{\\*\\fldinst{\\b }{ nocode }}{\\fldrslt result}} | result
          one{\\footnote note}two {\\v nohidden}\\v nohidden\\v0 three | one note two three
          {\\pict\\bin3 }{\\}fig{\\nonesttables nocopy} | fig
          {\\headerl noeven}{\\headerf nofirst}{\\headerr odd}body | odd body
          \\facingp\\titlepg{\\headerl even}{\\headerf first}body | even first body
          {\\shp{\\*\\shpinst{\\sp{\\sn no}{\\sv no}}{\\shptxt box}}{\\shprslt box}} | box
          before {\\i0\\*\\cs7 styled} {\\*\\cs8 too}{\\*\\unknown noword} | before styled too
          \\field{\\*\\fldinst no}{\\fldrslt one} two | one two
          one} two {\\b three}}\\par four | one two three four
          one}{\\rtf1 \\par two | one two
          a {\\field{\\*\\fldinst{EQ \\\\* jc2 \\\\o\\\\ad(\\\\s\\\\up 9(no),}\\u26481?)}{\\fldrslt}} | a 東
          {\\field{\\*\\fldinst IF {\\field{\\*\\fldinst X}{\\fldrslt no}} = 1}{\\fldrslt yes}} | yes
          in{\\field{\\*\\fldinst SYMBOL 224}{\\fldrslt}}out{\\mmath no}end | in out end
          {\\fonttbl{\\f1\\fcharset2 no;}{\\f2\\fcharset204 no;}}a{\\f1\\'e0}b {\\f2\\'e4\\'e0} | a b да
          {\\field{\\*\\fldinst FORMDROPDOWN{\\*\\formfield\\ffres1{\\*\\ffl no}{\\*\\ffl shut}}}} | shut
          a{\\shp{\\*\\shpinst{\\sp{\\sn gtextUNICODE}{\\sv Word art}}}}b | a Word art b
          {\\upr{no}{\\*\\ud{\\uc2\\u20013\\'d6\\'d0\\uc0\\u-10179\\u-8704}}} soft\\-ly | 中😀 softly
          \\ansicpg932 \\'83\\\\\\'83\\'5c | ソソ
          """)
  void rtfAsProgramsWriteIt(String body, String expected) throws IOException {
    folder.assertWords("a.rtf", ("{\\rtf1\\ansi " + body + "}\r\n\0").getBytes(UTF_8), expected);
  }

  @Test
  void skipsACutFileWhole() throws IOException {
    byte[] rtf = ("{\\rtf1 " + "yam ".repeat(100_000) + "}").getBytes(UTF_8);
    folder.save("cut.rtf", Arrays.copyOf(rtf, rtf.length - 1));
    folder.save("whole.docx", Zipped.docx(part(paragraph("fig"))));
    CountSettings skipping =
        CountSettings.WHITESPACE.withReading(ReadSettings.DEFAULT.withMostBad(1));
    assertThat(Folder.wordsOf(Folder.wordmill().settings(skipping), folder.path().toString()))
        .containsExactly("fig");
  }

  @Test
  void readsOnManyThreadsWhateverTheirClassLoader() throws IOException {
    int copies = 30;
    for (int i = 0; i < copies; i++) {
      for (String name : List.of("rich.docx", "rich.doc", "rich.odt", "rich.rtf")) {
        folder.save(i + name, fixture(name));
      }
      folder.save(i + ".pdf", Pdfs.ofLines("heading"));
    }
    Resources many = Resources.defaults().withThreads(8).withMemory(256 << 20);
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    thread.setContextClassLoader(ClassLoader.getPlatformClassLoader());
    try {
      List<String> words =
          Folder.wordsOf(Wordmill.builder().resources(many), folder.path().toString());
      assertThat(Collections.frequency(words, "heading")).isEqualTo(5 * copies);
      assertThat(words).hasSize(copies * (4 * RICH.split(" ").length + 1));
    } finally {
      thread.setContextClassLoader(own);
    }
  }

  @Test
  void aSectionKeepsItsHeaderWhereItsLastParagraphMarkIsHidden() throws IOException {
    String end =
        "<w:p><w:pPr><w:rPr><w:vanish/></w:rPr><w:sectPr><w:headerReference w:type='default' r:id='h'/>"
            + "</w:sectPr></w:pPr></w:p>";
    byte[] docx =
        Zipped.docx(
            Zipped.part(end),
            "word/_rels/document.xml.rels",
            Zipped.relationships("h header header.xml"),
            "word/header.xml",
            Zipped.part(Zipped.paragraph("fig")));

    folder.assertWords("a.docx", docx, "fig");
  }

  @Test
  void anOdtCountsWhatIsTypedAndNoTemplateOrPageNumber() throws IOException {
    String body =
        "<index-title-template>notitle</index-title-template><h>f<span>i</span>\u00ADg<s/>yam</h>"
            + "<p>oat<tab/>rye<line-break/>tea<frame anchor-type='as-char'><title xmlns='svg'>nopicture</title></frame>"
            + "nut <page-number>7</page-number><note><note-citation>1</note-citation><p>pea</p></note></p>";

    folder.assertWords("a.odt", Zipped.odt("", body), "fig yam oat rye tea nut pea");
  }

  @Test
  void aRaisedNumberIsNoPartOfAWordButARaisedEndingIs() throws IOException {
    String text = "tea^12$fig 1^st$";
    String words = "tea 12 fig 1st";
    String word = "</w:t></w:r><w:r>%s<w:t>";
    String docx =
        text.replace("^", word.formatted("<w:rPr><w:vertAlign w:val='superscript'/></w:rPr>"))
            .replace("$", word.formatted(""));
    folder.assertWords("a.docx", Zipped.docx(part(paragraph(docx))), words);
    String slide =
        docx.replace("<w:rPr><w:vertAlign w:val='superscript'/>", "<w:rPr baseline='30000'>");
    folder.assertWords("a.pptx", Zipped.pptx(part(paragraph(slide))), words);
    String rtf = "{\\rtf1 " + text.replace("^", "{\\super ").replace("$", "}") + "}";
    folder.assertWords("a.rtf", rtf.getBytes(UTF_8), words);
    String style = "<style name='T1'><text-properties text-position='super 58%'/></style>";
    String odt = text.replace("^", "<span style-name='T1'>").replace("$", "</span>");
    folder.assertWords("a.odt", Zipped.odt("", style + "<p>" + odt + "</p>"), words);
  }
}
