package dev.wordmill.format.subtitles;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.format.values.TextLines;
import dev.wordmill.input.Content;
import dev.wordmill.records.Damage;
import dev.wordmill.records.Format;
import dev.wordmill.records.Prose;
import dev.wordmill.records.Reading;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** SubRip and WebVTT: the spoken lines, as one document. */
public final class Subtitles implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    Prose prose = new Prose(reading.records(content.file()));
    new Cues(content, prose).readAll();
    prose.end();
  }

  private static final class Cues {
    private static final double LONGEST_FLASH_SECONDS = 0.015;
    private static final String TIME = "-?\\d+(?::\\s?\\d+){1,3}(?:[,.]\\d+)?";
    private static final Pattern TIMING =
        Pattern.compile("(" + TIME + ")\\s*-+>\\s*(" + TIME + ")");
    private static final Pattern START_OF_TIMING = Pattern.compile("\\d\\d:[\\d:,. >-]*");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern LINE_BREAK = Pattern.compile("<br\\s*/?>|\\\\N");
    private static final Pattern UNSPOKEN =
        Pattern.compile(
            "<rt>[^<]{0,200}</rt>|</?[a-zA-Z\\d][^<>]{0,200}>|\\{(?:\\\\|/?[biu]})[^{}]{0,200}}?");
    private static final Pattern WORD_TIME = Pattern.compile("<\\d+:[\\d:.]+>");

    private final Content content;
    private final TextLines lines;
    private final Prose prose;
    private boolean isVtt;
    private boolean hasCue;
    private boolean isInCue;

    /**
     * Automatic captions roll: the first line of a cue shows the last spoken line again. They are
     * known by the times of their words, or by cues too short to read that only move a line up.
     */
    private boolean rolls;

    private boolean isFlash;
    private long firstLineOfCue;

    private String lastSpoken = "";

    Cues(Content content, Prose prose) throws IOException {
      this.content = content;
      this.lines = new TextLines(content);
      this.prose = prose;
    }

    /** A line is known for a cue's number only by the line after it. */
    void readAll() throws IOException {
      String line = lines.next();
      isVtt = line != null && line.startsWith("WEBVTT");
      boolean isAfterNumber = false;
      while (line != null) {
        long number = lines.number();
        String next = lines.next();
        String text = line.trim();
        boolean isNumber = NUMBER.matcher(text).matches();
        Matcher timing = TIMING.matcher(text);
        if (timing.lookingAt()) {
          hasCue = true;
          isInCue = true;
          isFlash = seconds(timing.group(2)) - seconds(timing.group(1)) < LONGEST_FLASH_SECONDS;
          firstLineOfCue = number + 1;
          prose.endParagraph();
        } else if (text.isEmpty()) {
          // In WebVTT, a line of spaces is part of its cue.
          isInCue &= isVtt && !line.isEmpty();
        } else if (next == null
            && hasCue
            && (isVtt ? !isInCue : isAfterNumber)
            && START_OF_TIMING.matcher(text).matches()) {
          throw Damage.of(content, "it ends in the times on line " + lines.number());
        } else if (!(isNumber && (!isInCue || (next != null && isTiming(next.trim()))))) {
          readText(text, number == firstLineOfCue);
        }
        isAfterNumber = isNumber;
        line = next;
      }
    }

    private void readText(String text, boolean isFirstOfCue) throws IOException {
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
      String broken = LINE_BREAK.matcher(text).replaceAll("\n").replace("\\h", " ");
      String spoken = UNSPOKEN.matcher(broken).replaceAll("").trim();
      boolean isRepeat = isFirstOfCue && !isTimed && spoken.equals(lastSpoken);
      rolls |= isTimed || (isFlash && isRepeat);
      if (!rolls || !isRepeat) {
        prose.appendLines(spoken.indexOf('&') < 0 ? spoken : Parser.unescapeEntities(spoken, true));
        prose.breakLine();
      }
      lastSpoken = spoken;
    }

    private static double seconds(String time) {
      double seconds = 0;
      for (String part : time.replace(',', '.').split(":", -1)) {
        seconds = 60 * seconds + Double.parseDouble(part);
      }
      return seconds;
    }

    private static boolean isTiming(String text) {
      return TIMING.matcher(text).lookingAt();
    }
  }
}
