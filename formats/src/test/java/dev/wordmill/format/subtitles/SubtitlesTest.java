package dev.wordmill.format.subtitles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.format.TextFixture;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class SubtitlesTest extends TextFixture {
  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\n", "\r"})
  void subRip(String lineEnd) throws IOException {
    String cues =
        """
        1
        00:00:01,000 --> 00:00:02,500
        <i>More tea?</i>

        2
        00:00:03,000 --> 00:00:04,000 X1:10
        {\\an8}<font color="#fff">1984</font>
        7
        3
        0:0:5.0 --> 0:0:6.0
        2 < 3, tea\\Ntea
        """;
    assertThat(counts(file("f.srt", "\uFEFF" + cues.replace("\n", lineEnd))))
        .isEqualTo("1984=1, 2=1, 3=1, 7=1, more=1, tea=3");
  }

  @Test
  void webVtt() throws IOException {
    String cues =
        """
        WEBVTT - no
        Kind: captions

        STYLE
        ::cue { color: red }

        NOTE no
        no

        no
        00:01.000 --> 00:02.000 align:start
        <v No>fig&nbsp;&amp; <c.no>yam</c>

        00:02.000 --> 00:03.000
        fig&nbsp;&amp; yam
        """;
    assertThat(counts(file("f.vtt", cues))).isEqualTo("fig=2, yam=2");
  }

  @Test
  void automaticCaptionsSayEachLineOnce() throws IOException {
    String cues =
        """
        WEBVTT

        00:00:00.000 --> 00:00:02.000
        \s
        fig<00:00:01.000><c> yam</c>

        00:00:02.000 --> 00:00:02.010
        fig yam
        \s

        00:00:02.010 --> 00:00:04.000
        fig yam
        oak
        """;
    assertThat(counts(file("f.vtt", cues))).isEqualTo("fig=1, oak=1, yam=1");
  }

  @Test
  void rollingCaptionsWithoutTheTimesOfWords() throws IOException {
    String cues =
        """
        1
        00:00:00,000 --> 00:00:02,000
        \s
        oak

        2
        00:00:02,000 --> 00:00:02,010
        oak
        \s

        3
        00:00:02,010 --> 00:00:04,000
        oak
        fig

        4
        00:00:04,000 --> 00:00:04,010
        fig

        5
        00:00:04,010 --> 00:00:06,000
        fig
        fig
        """;
    assertWords("a.srt", cues, "oak fig fig");
    assertWords("a.vtt", "WEBVTT\n\n" + cues.replace(',', '.'), "oak fig fig");
  }

  @Test
  void subStation() throws IOException {
    String script =
        """
        [Script Info]
        Title: no
        [V4+ Styles]
        Format: Name, Fontname
        Style: no,Arial
        [Events]
        Format: Layer, Start, End, Style, Text
        Comment: 0,0:00:01.00,0:00:02.00,no,no
        Dialogue: 0,0:00:01.00,0:00:02.00,no,{\\blur2}Fig, {\\k20}y{\\k9}am{no}\\Noak\\helm
        Dialogue: 1,0:00:01.00,0:00:02.00,no,Fig, yam\\Noak\\helm
        Dialogue: 0,0:00:03.00,0:00:04.00,no,{\\pos(1,2)\\p1}m 0 0 l 9 9{\\p0}fig
        """;
    assertWords("a.ass", script, "fig yam oak elm fig");
    assertRefusal(file("b.ssa", script + "Dialogue: 0,0:00")).contains("cut", "line 12");
    assertRefusal(file("c.ass", "Just some words\n")).contains("not a file of subtitles");
  }

  @Test
  void lyrics() throws IOException {
    assertWords(
        "a.lrc",
        "[ar:No]\n[offset:-5]\n[00:01.20]Fig <00:01.50>y<00:01.70>am\n[00:05][01:09.000]oak\nelm",
        "fig yam oak elm");
  }

  @Test
  void whatIsCutOrHasNoCuesIsNamed() throws IOException {
    assertRefusal(file("a.srt", "Just some words\n")).contains("not a file of subtitles");
    assertRefusal(file("b.srt", "1\n00:00:01,000 --> 00:00:02,500\nfig\n\n2\n00:00:03,000 -"))
        .contains("cut", "line 6");
  }
}
