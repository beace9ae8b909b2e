package dev.wordmill.format.office;

import dev.wordmill.format.values.Footprint;
import dev.wordmill.input.Content;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;

/** Follows the groups and control words of rich text, and writes what a reader sees. */
final class RtfText {
  private static final int DEEPEST_NESTING = 1000;
  private static final int LONGEST_VALUE = 1000;

  /** A byte's place in a buffer that doubles, and in the string that is made of it. */
  private static final int HEAP_PER_BYTE = 4;

  private static final Set<String> UNSEEN =
      setOf(
          "info stylesheet colortbl listtable listoverridetable revtbl shprslt listtext pntext"
              + " nonesttables annotation xe tc nonshppict");

  /** Groups that take room in a line but have no words that count. */
  private static final Set<String> GAPS = setOf("pict shppict object mmath");

  /** A group that starts with {@code \*} may be skipped, but these have or lead to text. */
  private static final Set<String> NEEDED =
      setOf("footnote shpinst do ud cs fldinst formfield ffl");

  /** Groups that stand apart from the text in whose middle they are written. */
  private static final Set<String> APART =
      setOf(
          "footnote shptxt dptxbxtext header headerl headerr headerf footer footerl footerr footerf");

  private static final Set<String> PARAGRAPH_ENDS = setOf("par sect page column cell nestcell row");

  private static final Map<String, String> CHARACTERS =
      Map.ofEntries(
          Map.entry("tab", " "),
          Map.entry("chftn", " "),
          Map.entry("emspace", " "),
          Map.entry("enspace", " "),
          Map.entry("qmspace", " "),
          Map.entry("~", "\u00A0"),
          Map.entry("_", WordText.HARD_HYPHEN),
          Map.entry("-", ""),
          Map.entry("zwnj", "\u200C"),
          Map.entry("zwj", "\u200D"),
          Map.entry("emdash", "—"),
          Map.entry("endash", "–"),
          Map.entry("bullet", "•"),
          Map.entry("lquote", "‘"),
          Map.entry("rquote", "’"),
          Map.entry("ldblquote", "“"),
          Map.entry("rdblquote", "”"));

  /** Where the text of a group goes. */
  private enum Destination {
    TEXT,
    /** The group is left out, with all that is in it. */
    SKIPPED,
    /** Its own text is left out, but its control words or inner groups matter. */
    SETTINGS,
    /** The name or value of a shape's property, or an entry of a drop-down list. */
    VALUE
  }

  private final WordText out;
  private final Footprint held;
  private final RtfDecoder decoder = new RtfDecoder();
  private final Deque<Group> outer = new ArrayDeque<>();
  private final StringBuilder value = new StringBuilder();
  private Group group = new Group();
  private boolean isAtGroupStart;
  private boolean isOptional;
  private boolean hasClosed;
  private boolean hasFacingPages;
  private boolean hasTitlePage;
  private int defaultFont;
  private String property = "";

  /** How many more characters only repeat a Unicode character, for readers that lack it. */
  private int repeats;

  // Of the last drop-down list: the numbers of the chosen, the default and the next entry.
  private int chosenEntry;
  private int defaultEntry;
  private int nextEntry;

  RtfText(Content content, WordText out) {
    this.out = out;
    this.held = new Footprint(content);
  }

  private static Set<String> setOf(String words) {
    return Set.of(words.split(" "));
  }

  void openGroup() throws IOException {
    if (outer.size() + 1 >= DEEPEST_NESTING) {
      throw new IOException("it is nested deeper than the limit of " + DEEPEST_NESTING);
    }
    flush();
    outer.push(group);
    group = group.inner();
    isAtGroupStart = true;
    repeats = 0;
  }

  /** Returns whether the document would be whole if it ended here. */
  boolean closeGroup() throws IOException {
    flush();
    isAtGroupStart = false;
    isOptional = false;
    repeats = 0;
    if (outer.isEmpty()) {
      hasClosed = true;
    } else {
      end(group.kind);
      group = outer.pop();
    }
    return hasClosed && outer.isEmpty();
  }

  private void end(String kind) throws IOException {
    switch (kind) {
      case "field" -> out.endField();
      case "fldinst" -> out.startResult();
      case "sn" -> property = value.toString().trim();
      case "sv" ->
          out.appendApart(
              property.equals("gtextUNICODE") && !group.isHidden && !group.isDeleted
                  ? value.toString()
                  : "");
      case "ffl" -> {
        int shown = chosenEntry == WordText.NO_CHOICE ? defaultEntry : chosenEntry;
        if (nextEntry++ == shown) {
          out.setChoice(value.toString());
        }
      }
      default -> {
        if (APART.contains(kind)) {
          out.endParagraph();
        }
      }
    }
  }

  void addByte(int b) throws IOException {
    isAtGroupStart = false;
    if (repeats > 0) {
      repeats--;
    } else if (isShown() || group.destination == Destination.VALUE) {
      decoder.add(b, group.font < 0 ? defaultFont : group.font);
      held.add(HEAP_PER_BYTE);
      if (decoder.isDueAfter(b)) {
        flush();
      }
    }
  }

  /** Takes a control word, or a control symbol such as {@code *}. */
  void control(String word, int number) throws IOException {
    if (word.equals("*")) {
      // Elsewhere it marks one control word as optional, and not the group.
      isOptional = isAtGroupStart;
      return;
    }
    boolean isSkipped = isOptional ? !NEEDED.contains(word) : isUnseen(word);
    isOptional = false;
    isAtGroupStart = false;
    if (group.destination == Destination.SKIPPED) {
      return;
    }
    flush();
    if (isSkipped || GAPS.contains(word)) {
      write(GAPS.contains(word) ? " " : "");
      group.destination = Destination.SKIPPED;
    } else if (repeats > 0 && CHARACTERS.containsKey(word)) {
      repeats--;
    } else if (CHARACTERS.containsKey(word)) {
      write(CHARACTERS.get(word));
    } else if (PARAGRAPH_ENDS.contains(word)) {
      out.endParagraph();
    } else if (!startDestination(word)) {
      apply(word, number);
    }
  }

  private boolean isUnseen(String word) {
    return switch (word) {
      case "headerl", "footerl" -> !hasFacingPages;
      case "headerf", "footerf" -> !hasTitlePage;
      default -> UNSEEN.contains(word);
    };
  }

  /** Returns whether the word says what kind of group this is. */
  private boolean startDestination(String word) throws IOException {
    switch (word) {
      case "field" -> {
        // Without a group of its own, a field would never end, and would hide all after it.
        if (!group.kind.isEmpty() || outer.isEmpty()) {
          return false;
        }
        out.startField();
      }
      case "fldinst" -> {
        // Outside a field, a code is nothing that could be shown.
        group.destination = out.isInOwnCode() ? group.destination : Destination.SKIPPED;
      }
      case "fldrslt" -> out.startResult();
      case "fonttbl", "sp", "upr" -> group.destination = Destination.SETTINGS;
      // "upr" has its text twice. The copy in Unicode goes where text around "upr" does.
      case "ud" -> group.destination = outer.stream().skip(1).findFirst().orElse(group).destination;
      case "formfield" -> {
        group.destination = Destination.SETTINGS;
        chosenEntry = WordText.NO_CHOICE;
        defaultEntry = 0;
        nextEntry = 0;
      }
      case "sn", "sv", "ffl" -> {
        group.destination = Destination.VALUE;
        value.setLength(0);
      }
      default -> {
        if (!APART.contains(word)) {
          return false;
        }
        out.endParagraph();
      }
    }
    group.kind = group.kind.isEmpty() ? word : group.kind;
    return true;
  }

  private void apply(String word, int number) throws IOException {
    switch (word) {
      case "u" -> {
        write(String.valueOf((char) number));
        repeats = group.repeatsPerCharacter;
      }
      case "uc" -> group.repeatsPerCharacter = number;
      case "line" -> out.breakLine();
      case "f" -> group.font = number;
      case "deff" -> defaultFont = number;
      case "fcharset" -> decoder.setCharacterSet(group.font, number);
      case "cpg" -> decoder.setPage(group.font, number);
      case "ansicpg" -> decoder.setDocumentPage(number);
      case "mac" -> decoder.setDocumentPage(10_000);
      case "pc" -> decoder.setDocumentPage(437);
      case "pca" -> decoder.setDocumentPage(850);
      case "v" -> group.isHidden = number != 0;
      case "super" -> group.isRaised = number != 0;
      case "sub", "nosupersub" -> group.isRaised = false;
      case "deleted" -> group.isDeleted = number != 0;
      case "plain" -> {
        group.isHidden = false;
        group.isDeleted = false;
        group.isRaised = false;
        group.font = -1;
      }
      case "facingp" -> hasFacingPages = number != 0;
      case "titlepg" -> hasTitlePage = number != 0;
      case "sectd" -> hasTitlePage = false;
      case "ffres" -> chosenEntry = number;
      case "ffdefres" -> defaultEntry = number;
      default -> {}
    }
  }

  private boolean isShown() {
    return group.destination == Destination.TEXT && !group.isHidden && !group.isDeleted;
  }

  private void flush() throws IOException {
    write(decoder.take());
    held.clear();
  }

  private void write(String text) throws IOException {
    if (isShown()) {
      out.setRaised(group.isRaised);
      out.append(text);
    } else if (group.destination == Destination.VALUE && value.length() < LONGEST_VALUE) {
      value.append(text);
    }
  }

  /** What holds between a pair of braces. */
  private static final class Group {
    /** The control word that made it a destination, if one did. Inner groups do not inherit it. */
    private String kind = "";

    private Destination destination = Destination.TEXT;
    private int font = -1;
    private int repeatsPerCharacter = 1;
    private boolean isHidden;
    private boolean isDeleted;
    private boolean isRaised;

    Group inner() {
      Group inner = new Group();
      inner.destination = destination;
      inner.font = font;
      inner.repeatsPerCharacter = repeatsPerCharacter;
      inner.isHidden = isHidden;
      inner.isDeleted = isDeleted;
      inner.isRaised = isRaised;
      return inner;
    }
  }
}
