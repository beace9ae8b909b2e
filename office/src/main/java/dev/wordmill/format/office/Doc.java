package dev.wordmill.format.office;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Content;
import dev.wordmill.input.Signatures;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Prose;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.ddf.EscherComplexProperty;
import org.apache.poi.ddf.EscherContainerRecord;
import org.apache.poi.ddf.EscherOptRecord;
import org.apache.poi.ddf.EscherProperty;
import org.apache.poi.ddf.EscherPropertyTypes;
import org.apache.poi.ddf.EscherSpRecord;
import org.apache.poi.hwpf.HWPFDocument;
import org.apache.poi.hwpf.OldWordFileFormatException;
import org.apache.poi.hwpf.model.FFData;
import org.apache.poi.hwpf.model.FSPA;
import org.apache.poi.hwpf.model.FSPADocumentPart;
import org.apache.poi.hwpf.model.FileInformationBlock;
import org.apache.poi.hwpf.model.GenericPropertyNode;
import org.apache.poi.hwpf.model.NilPICFAndBinData;
import org.apache.poi.hwpf.model.PlexOfCps;
import org.apache.poi.hwpf.model.SEPX;
import org.apache.poi.hwpf.usermodel.CharacterRun;
import org.apache.poi.hwpf.usermodel.Range;
import org.apache.poi.poifs.filesystem.DocumentEntry;

/** A document of Word 97 to 2003. Its body, notes, headers and text boxes are one string. */
final class Doc {
  /** Copies of the text, and an object for each paragraph and run. */
  private static final int HEAP_PER_TEXT_BYTE = 10;

  /** The header stories start with the lines above notes. Then each section has as many. */
  private static final int STORIES_PER_SECTION = 6;

  private static final int FIRST_TITLE_PAGE_STORY = 4;

  // Where a form field's data (FFData) has the number of the chosen entry.
  private static final int CHOICE_BYTE = 4;
  private static final int CHOICE_BITS = 0x7C;

  private static final char PICTURE = 0x01;
  private static final char COMMENT = 0x05;
  private static final char CELL_END = 0x07;
  private static final char DRAWING = 0x08;
  private static final char LINE_END = 0x0B;
  private static final char PAGE_END = 0x0C;
  private static final char PARAGRAPH_END = 0x0D;
  private static final int SUPERSCRIPT = 1;

  private static final char FIELD_START = 0x13;
  private static final char FIELD_RESULT = 0x14;
  private static final char FIELD_END = 0x15;
  private static final char HARD_HYPHEN = 0x1E;
  private static final char SOFT_HYPHEN = 0x1F;

  private Doc() {}

  static void read(Content content, Prose prose) throws IOException {
    try (OleFile container = OleFile.open(content)) {
      if (!content.suffix().equals("doc")) {
        throw Signatures.Kind.OLE.refusal(content);
      }
      DocumentEntry stream = container.stream("WordDocument");
      if (stream == null) {
        throw Damage.of(content, "it holds no Word document");
      }
      content.claim((long) HEAP_PER_TEXT_BYTE * Math.max(0, stream.getSize()));
      write(new HWPFDocument(container.getRoot()), prose);
    } catch (EncryptedDocumentException e) {
      throw Damage.encrypted(content).causedBy(e);
    } catch (OldWordFileFormatException e) {
      throw new BadInputException(
              content.file() + ": is from Word 95 or older; save it in a newer format first")
          .causedBy(e);
    }
  }

  private static void markUnusedHeaders(HWPFDocument document, BitSet unseen) {
    FileInformationBlock index = document.getFileInformationBlock();
    if (index.getPlcfHddSize() == 0) {
      return;
    }
    PlexOfCps stories =
        new PlexOfCps(
            document.getTableStream(), index.getPlcfHddOffset(), index.getPlcfHddSize(), 0);
    List<SEPX> sections = document.getSectionTable().getSections();
    Range headers = document.getHeaderStoryRange();
    int count = Math.min(stories.length(), STORIES_PER_SECTION * (sections.size() + 1));
    for (int i = STORIES_PER_SECTION; i < count; i++) {
      // Even header, odd header, even footer, odd footer, and the two of the title page.
      int kind = i % STORIES_PER_SECTION;
      boolean isInUse =
          kind >= FIRST_TITLE_PAGE_STORY
              ? sections.get(i / STORIES_PER_SECTION - 1).getSectionProperties().getFTitlePage()
              : kind % 2 == 1 || document.getDocProperties().isFFacingPages();
      GenericPropertyNode story = stories.getProperty(i);
      int start = headers.getStartOffset() + story.getStart();
      int end = Math.min(headers.getEndOffset(), headers.getStartOffset() + story.getEnd());
      if (!isInUse && start < end) {
        unseen.set(start, end);
      }
    }
  }

  private static void write(HWPFDocument document, Prose prose) throws IOException {
    CharSequence text = document.getText();
    BitSet unseen = new BitSet();
    BitSet symbols = new BitSet();
    BitSet raised = new BitSet();
    Map<Integer, CharacterRun> objects = new HashMap<>();
    Range all = document.getOverallRange();
    for (int i = 0; i < all.numCharacterRuns(); i++) {
      CharacterRun run = all.getCharacterRun(i);
      if (run == null) {
        continue;
      }
      if (run.isMarkedDeleted() || run.isVanished()) {
        unseen.set(run.getStartOffset(), run.getEndOffset());
      } else if (run.isSymbol()) {
        symbols.set(run.getStartOffset(), run.getEndOffset());
      }
      if (run.getSubSuperScriptIndex() == SUPERSCRIPT) {
        raised.set(run.getStartOffset(), run.getEndOffset());
      }
      if (run.isData()) {
        objects.put(run.getStartOffset(), run);
      }
    }
    Range comments = document.getCommentsRange();
    unseen.set(comments.getStartOffset(), comments.getEndOffset());
    markUnusedHeaders(document, unseen);
    Map<Integer, String> wordArt = wordArt(document);
    WordText out = new WordText(prose);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == FIELD_START) {
        out.startField();
      } else if (c == FIELD_RESULT) {
        out.startResult();
      } else if (c == FIELD_END) {
        out.endField();
      } else if (c == PICTURE && out.isInCodeOf("FORMDROPDOWN") && objects.containsKey(i)) {
        out.setChoice(choiceOf(objects.get(i), document));
      } else if (c == DRAWING && !unseen.get(i)) {
        out.appendApart(wordArt.getOrDefault(i, ""));
      } else if (!unseen.get(i)) {
        out.setRaised(raised.get(i));
        write(symbols.get(i) ? ' ' : c, out);
      }
    }
    if (out.isInCode()) {
      throw new IOException("a field has no end");
    }
  }

  private static void write(char c, WordText out) throws IOException {
    switch (c) {
      case COMMENT, SOFT_HYPHEN -> {}
      case HARD_HYPHEN -> out.append(WordText.HARD_HYPHEN);
      case LINE_END -> out.breakLine();
      case PARAGRAPH_END, CELL_END, PAGE_END -> out.endParagraph();
      default -> out.append(String.valueOf(c));
    }
  }

  /** The entry that a drop-down list shows. POI tells only which one it showed at first. */
  private static String choiceOf(CharacterRun list, HWPFDocument document) {
    byte[] data = new NilPICFAndBinData(document.getDataStream(), list.getPicOffset()).getBinData();
    FFData field = new FFData(data, 0);
    int chosen = (data[CHOICE_BYTE] & CHOICE_BITS) >> 2;
    int index = chosen == WordText.NO_CHOICE ? field.getDefaultDropDownItemIndex() : chosen;
    String[] entries = field.getDropList();
    return entries != null && index < entries.length ? entries[index] : "";
  }

  /** The text of each floating piece of WordArt, by the place of its anchor. */
  private static Map<Integer, String> wordArt(HWPFDocument document) {
    Map<Integer, String> byShape = new HashMap<>();
    document.getOfficeArtContent().getSpContainers().forEach(shape -> addText(shape, byShape));
    Map<Integer, String> byPlace = new HashMap<>();
    for (FSPADocumentPart part : FSPADocumentPart.values()) {
      int start =
          part == FSPADocumentPart.MAIN ? 0 : document.getHeaderStoryRange().getStartOffset();
      FileInformationBlock index = document.getFileInformationBlock();
      PlexOfCps anchors =
          new PlexOfCps(
              document.getTableStream(),
              index.getFSPAPlcfOffset(part),
              index.getFSPAPlcfLength(part),
              FSPA.getSize());
      for (int i = 0; i < anchors.length(); i++) {
        GenericPropertyNode anchor = anchors.getProperty(i);
        int shape = new FSPA(anchor.getBytes(), 0).getSpid();
        byPlace.put(start + anchor.getStart(), byShape.getOrDefault(shape, ""));
      }
    }
    return byPlace;
  }

  private static void addText(EscherContainerRecord shape, Map<Integer, String> byShape) {
    EscherSpRecord identity = shape.getChildById(EscherSpRecord.RECORD_ID);
    EscherOptRecord properties = shape.getChildById(EscherOptRecord.RECORD_ID);
    EscherProperty text =
        properties == null ? null : properties.lookup(EscherPropertyTypes.GEOTEXT__UNICODE);
    if (identity != null && text instanceof EscherComplexProperty string) {
      byShape.put(
          identity.getShapeId(), new String(string.getComplexData(), StandardCharsets.UTF_16LE));
    }
  }
}
