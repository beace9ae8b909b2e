package dev.wordmill.format.markup;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** SubRip and WebVTT: the spoken lines, as one document. */
public final class Subtitles implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    Prose prose = new Prose(reading.records(content.file()));
    new Cues(content, prose).readAll();
    prose.end();
  }

  private static final class Cues {
    private static final int LONGEST_LINE = 100_000;
    private static final String TIME = "-?\\d+(?::\\s?\\d+){1,3}(?:[,.]\\d+)?";
    private static final Pattern TIMING = Pattern.compile(TIME + "\\s*-+>\\s*" + TIME);
    private static final Pattern START_OF_TIMING = Pattern.compile("\\d\\d:[\\d:,. >-]*");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern LINE_BREAK = Pattern.compile("<br\\s*/?>|\\\\[Nh]");
    private static final Pattern UNSPOKEN =
        Pattern.compile(
            "<rt>[^<]{0,200}</rt>|</?[a-zA-Z\\d][^<>]{0,200}>|\\{(?:\\\\|/?[biu]})[^{}]{0,200}}?");
    private static final Pattern WORD_TIME = Pattern.compile("<\\d+:[\\d:.]+>");

    private final Content content;
    private final Reader in;
    private final Prose prose;
    private int lineNumber;
    private boolean isVtt;
    private boolean hasCue;
    private boolean isInCue;

    /** Automatic captions time each word, and show each line again above the next. */
    private boolean rolls;

    private String lastSpoken = "";

    Cues(Content content, Prose prose) throws IOException {
      this.content = content;
      this.in = new BufferedReader(content.characters(null));
      this.prose = prose;
    }

    /** A line is known for a cue's number only by the line after it. */
    void readAll() throws IOException {
      String line = readLine();
      isVtt = line != null && line.startsWith("WEBVTT");
      boolean isAfterNumber = false;
      while (line != null) {
        String next = readLine();
        String text = line.trim();
        boolean isNumber = NUMBER.matcher(text).matches();
        if (isTiming(text)) {
          hasCue = true;
          isInCue = true;
        } else if (text.isEmpty()) {
          // In WebVTT, a line of spaces is part of its cue.
          isInCue &= isVtt && !line.isEmpty();
        } else if (next == null
            && hasCue
            && (isVtt ? !isInCue : isAfterNumber)
            && START_OF_TIMING.matcher(text).matches()) {
          throw Damage.of(content, "it ends in the times on line " + lineNumber);
        } else if (!(isNumber && (!isInCue || (next != null && isTiming(next.trim()))))) {
          readText(text);
        }
        isAfterNumber = isNumber;
        line = next;
      }
    }

    private void readText(String text) throws IOException {
      if (!isVtt && !hasCue) {
        throw new BadInputException(
            content.file() + ": is not a file of subtitles: it does not start with a cue's times",
            Remedy.NAME_FORMAT);
      }
      // Outside its cues, WebVTT has notes, styles and names. SubRip has stray blank lines.
      if (isVtt && !isInCue) {
        return;
      }
      boolean isTimed = WORD_TIME.matcher(text).find();
      rolls |= isTimed;
      String spoken = UNSPOKEN.matcher(LINE_BREAK.matcher(text).replaceAll(" ")).replaceAll("");
      if (!rolls || isTimed || !spoken.equals(lastSpoken)) {
        prose.append(spoken.indexOf('&') < 0 ? spoken : Parser.unescapeEntities(spoken, true));
        prose.breakWord();
      }
      lastSpoken = spoken;
    }

    private static boolean isTiming(String text) {
      return TIMING.matcher(text).lookingAt();
    }

    private @Nullable String readLine() throws IOException {
      StringBuilder line = new StringBuilder();
      int next = in.read();
      if (next < 0) {
        return null;
      }
      lineNumber++;
      for (; next >= 0 && next != '\n' && next != '\r'; next = in.read()) {
        // Files that were joined have a byte-order mark in the middle.
        if (next != '\uFEFF' && line.append((char) next).length() > LONGEST_LINE) {
          throw Damage.of(content, "line " + lineNumber + " has over 100,000 characters");
        }
      }
      in.mark(1);
      if (next == '\r' && in.read() != '\n') {
        in.reset();
      }
      return line.toString();
    }
  }
}
