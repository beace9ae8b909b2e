package dev.wordmill.format.mail;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.format.TextFixture;
import dev.wordmill.input.Encoding;
import dev.wordmill.input.ReadSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class MailTest extends TextFixture {
  private static final String HTML = "Content-Type: text/html\n\n<style>no</style><p>y<b>am</b>";

  private static String multipart(String kind, String... parts) {
    String boundary = "\n--" + kind + "\n";
    return "Content-Type: multipart/%s; boundary=%s\n\nno".formatted(kind, kind)
        + boundary
        + String.join(boundary, parts)
        + "\n--"
        + kind
        + "--\nno";
  }

  @Test
  void theSubjectAndTheBodyAreDecoded() throws IOException {
    String message =
        """
        From: no@example.com
        Subject: =?utf-8?B?Y2Fmww==?=
         =?UTF-8?Q?=A9_fig?= =?gb2312?B?6UY?= yam
        Content-Type: text/plain; charset="iso-8859-1"
        Content-Transfer-Encoding: quoted-printable

        sch=F6n gar=
        den
        From here 10:30
        to: oak
        """;
    assertWords("a.eml", message, "café fig 镕 yam schön garden from here 10 30 to oak");
  }

  @Test
  void thePlainPartComesFirstAndAttachmentsNever() throws IOException {
    String attached = "Content-Disposition: attachment\n\nno";
    String named = "Content-Type: text/plain; name*=utf-8''no.txt\n\nno";
    String forwarded =
        "Content-Type: message/rfc822\nContent-Disposition: attachment\n\nSubject: no\n\nno";
    String both = multipart("alternative", HTML, "\nfig");
    assertWords("a.eml", multipart("mixed", both, attached, named, forwarded, "\noak"), "fig oak");
    assertWords("b.eml", multipart("alternative", "\n ", multipart("related", HTML)), "yam");
    assertThat(warnings()).isEmpty();
  }

  @Test
  void flowedTextIsJoined() throws IOException {
    assertWords(
        "a.eml", "Content-Type: text/plain; format=flowed; delsp=yes\n\nfi \ng  \nyam", "fig yam");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void aMailboxHasARecordForEachMessage(String lineEnd) throws IOException {
    String mailbox =
        """
        From no@example.com Mon Jan  1 09:05:00 2024
        From: =?utf-8?Q?Zo=C3=AB?=
        Subject: fig

        From yam
        Note: oak
        >From elm

        From -
        From: Ash

        rye
        """
            .replace("\n", lineEnd);
    assertWords("a.mbox", mailbox, "fig from yam note oak from elm rye");
    assertThat(summary.documents()).isEqualTo(2);
    assertWords("mbox", mailbox, "fig from yam note oak from elm rye");
    Path packed = folder.resolve("mbox.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
      Files.copy(folder.resolve("mbox"), out);
    }
    assertThat(counts(packed.toString())).isEqualTo(counts(file("mbox", mailbox)));
    assertThat(lines(file("a.mbox", mailbox))).contains("From elm=1").doesNotContain(">");
    reading = reading.withColumns("From");
    assertWords("a.mbox", mailbox, "zoë ash");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Tue, 2 Jan 2024 23:05:00 -0800 (PST) | 2024-01-02 23:05:00",
        "2 Jan 99 9:05 EST | 1999-01-02 09:05:00",
        "Tue Jan  2 09:05:07 2024 | 2024-01-02 09:05:07",
        "Tuesday, January 2, 2024 3:05 PM | 2024-01-02 15:05:00",
        "2024-01-02 | 2024-01-02",
        "31 Feb 2024 | ''",
        "soon | ''"
      })
  void datesAreInIsoForm(String header, String date) {
    assertThat(MailDates.toIso(header)).isEqualTo(date);
  }

  @Test
  void badBytesSpoilOneMessageOnly() throws IOException {
    String mailbox = "From - \nTo: no\n\ncafé\n\nFrom - \nTo: é\n\nfig\n";
    String input = file("a.mbox", mailbox.getBytes(ISO_8859_1));
    assertRefusal(input).contains("line 2", "not valid UTF-8");
    reading = ReadSettings.DEFAULT.withMostBad(1);
    assertThat(counts(input)).isEqualTo("fig=1");
    reading = ReadSettings.DEFAULT.withEncoding("*.mbox", Encoding.named("latin1"));
    assertThat(counts(input)).isEqualTo("café=1, fig=1");
  }

  @Test
  void whatIsCutOrIsNoMailIsNamed() throws IOException {
    assertRefusal(file("a.eml", "Just some words\n")).contains("is not mail");
    assertWords("b.eml", "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nfig", "fig");
    assertThat(warnings()).singleElement().asString().contains("may be cut");
    assertRefusal(file("c.eml", "Content-Type: message/rfc822\n\n".repeat(1000)))
        .contains("nested deeper");
  }
}
