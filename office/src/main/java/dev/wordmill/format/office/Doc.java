package dev.wordmill.format.office;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Prose;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hwpf.HWPFDocument;
import org.apache.poi.hwpf.OldWordFileFormatException;
import org.apache.poi.hwpf.model.FileInformationBlock;
import org.apache.poi.hwpf.model.GenericPropertyNode;
import org.apache.poi.hwpf.model.PlexOfCps;
import org.apache.poi.hwpf.model.SEPX;
import org.apache.poi.hwpf.usermodel.CharacterRun;
import org.apache.poi.hwpf.usermodel.Range;
import org.apache.poi.poifs.common.POIFSConstants;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.DocumentEntry;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.poifs.storage.BATBlock;
import org.apache.poi.poifs.storage.HeaderBlock;

/** A document of Word 97 to 2003. Its body, notes, headers and text boxes are one string. */
final class Doc {
  private static final String TEXT_STREAM = "WordDocument";

  /** Copies of the text, and an object for each paragraph and run. */
  private static final int HEAP_PER_TEXT_BYTE = 10;

  /** The header stories start with the lines above notes. Then each section has as many. */
  private static final int STORIES_PER_SECTION = 6;

  private static final int FIRST_TITLE_PAGE_STORY = 4;

  private static final char PICTURE = 0x01;
  private static final char COMMENT = 0x05;
  private static final char DRAWING = 0x08;
  private static final char FIELD_START = 0x13;
  private static final char FIELD_RESULT = 0x14;
  private static final char FIELD_END = 0x15;
  private static final char HARD_HYPHEN = 0x1E;
  private static final char SOFT_HYPHEN = 0x1F;

  private Doc() {}

  static void read(Content content, Prose prose) throws IOException {
    try (POIFSFileSystem container = open(content)) {
      DirectoryNode root = container.getRoot();
      // This is also what a .docx or .pptx file becomes when it is given a password.
      if (root.hasEntryCaseInsensitive("EncryptedPackage")) {
        throw Extraction.encrypted(content);
      }
      if (!content.suffix().equals("doc")) {
        throw Signature.OLE.refusal(content);
      }
      if (!root.hasEntryCaseInsensitive(TEXT_STREAM)
          || !(root.getEntryCaseInsensitive(TEXT_STREAM) instanceof DocumentEntry stream)) {
        throw Damage.of(content, "it holds no Word document");
      }
      content.claim((long) HEAP_PER_TEXT_BYTE * Math.max(0, stream.getSize()));
      HWPFDocument document = new HWPFDocument(root);
      write(document.getText(), unseen(document), prose);
    } catch (EncryptedDocumentException e) {
      throw Extraction.encrypted(content).causedBy(e);
    } catch (OldWordFileFormatException e) {
      throw new BadInputException(
              content.file() + ": is from Word 95 or older; save it in a newer format first")
          .causedBy(e);
    }
  }

  private static POIFSFileSystem open(Content content) throws IOException {
    byte[] head = content.bytes().peek(POIFSConstants.SMALLER_BIG_BLOCK_SIZE);
    HeaderBlock header = new HeaderBlock(new ByteArrayInputStream(head));
    // POI holds the file in an array of the size that its header allows, and copies its streams.
    content.claim(2 * Math.max(0, BATBlock.calculateMaximumSize(header)));
    BoundedInputStream in =
        BoundedInputStream.builder().setInputStream(content.bytes()).setPropagateClose(false).get();
    Container container = new Container(in);
    // POI fails on a missing block, but fills a cut one with zeros.
    long firstCutBlock = in.getCount() / container.getBigBlockSize() - 1;
    if (container.isInUse(firstCutBlock)) {
      throw new EOFException();
    }
    return container;
  }

  /** The places of hidden and deleted text, of comments, and of headers that are not in use. */
  private static BitSet unseen(HWPFDocument document) {
    BitSet unseen = new BitSet();
    Range all = document.getOverallRange();
    for (int i = 0; i < all.numCharacterRuns(); i++) {
      CharacterRun run = all.getCharacterRun(i);
      if (run != null && (run.isMarkedDeleted() || run.isVanished())) {
        unseen.set(run.getStartOffset(), run.getEndOffset());
      }
    }
    Range comments = document.getCommentsRange();
    unseen.set(comments.getStartOffset(), comments.getEndOffset());
    markUnusedHeaders(document, unseen);
    return unseen;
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

  private static void write(CharSequence text, BitSet unseen, Prose prose) throws IOException {
    // Fields nest. A bit is set while the field at that depth is still in its code.
    BitSet inCode = new BitSet();
    int depth = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case FIELD_START -> inCode.set(++depth);
        case FIELD_RESULT -> inCode.clear(depth);
        case FIELD_END -> {
          inCode.clear(depth);
          depth = Math.max(0, depth - 1);
        }
        case PICTURE, COMMENT, DRAWING, SOFT_HYPHEN -> {}
        default -> {
          if (inCode.isEmpty() && !unseen.get(i)) {
            prose.append(c == HARD_HYPHEN ? "\u2011" : String.valueOf(c));
          }
        }
      }
    }
    if (!inCode.isEmpty()) {
      throw new IOException("a field has no end");
    }
  }

  private static final class Container extends POIFSFileSystem {
    Container(InputStream in) throws IOException {
      super(in);
    }

    boolean isInUse(long block) {
      long listed =
          (long) getHeaderBlock().getBATCount() * getBigBlockSizeDetails().getBATEntriesPerBlock();
      return block < listed && getNextBlock((int) block) != POIFSConstants.UNUSED_BLOCK;
    }
  }
}
