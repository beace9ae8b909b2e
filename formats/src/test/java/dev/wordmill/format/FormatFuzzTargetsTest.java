package dev.wordmill.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Keeps the fuzzer's targets working, on every cut and on small changes of sound files. */
final class FormatFuzzTargetsTest {
  private static final Map<String, String> SEEDS =
      new TreeMap<>(
          Map.of(
              "tex",
              """
              \\documentclass{ltxdoc}\\newcommand{\\a}[2][b]{#1\\'#2}\\def\\b#1{$#1$}\\let\\c=\\d
              \\newenvironment{e}{\\[}{\\]}\\begin{document}\\a{e}\\b x \\verb|y| |z| % c
              \\begin{e}x\\end{e}\\iffalse a\\else\\item[b]\\fi\\begin{verbatim}\\end{verbatim}
              \\href{u}{t}\\vskip 1cm\\\\[1pt]\\begin{align}\\end{align}\\cite{k}\\end{document}
              """,
              "bib",
              "@string{a = \"b\"}\n@book{k, title = {C{\\'e} $x$} # a, % c\n year = 1}\n@a(k,b=\"{}\")",
              "ris",
              "TY  - JOUR\nTI  - a\nb\nKW  - c\nd\nER  -\n\nPMID- 1\nAB  - e\n      f\n",
              "mbox",
              """
              From a 1:00
              Subject: =?utf-8?Q?a=C3=A9?= =?gbk?B?6UY=?=
              Date: 2 Jan 2024 09:05 pm
              Content-Type: multipart/alternative; boundary=b

              --b
              Content-Type: text/html; charset=latin1; delsp=yes
              Content-Transfer-Encoding: base64

              PHA+YQ==
              --b
              Content-Type: message/rfc822

              To: c

              >From d
              --b--
              From -
              To: e
              """,
              "md",
              "---\na: b\n---\n[[a|b]] ![[c]] $d$ `e` [^f] {#g} %%h%%\n$$\ni\n$$\n\n|j|\n|-|\n|\\\n",
              "ipynb",
              "{\"worksheets\":[{\"cells\":[{\"cell_type\":\"markdown\",\"source\":[\"a\"]}]}]}",
              "ass",
              "[Events]\nFormat: a, b, c, d\nDialogue: 0,1,2,{\\p1}a{\\p0}b\\Nc\n",
              "lrc",
              "[ar:a]\n[00:01.20]b<00:01.50>c\n",
              "srt",
              "1\n00:00:01,000 --> 00:00:01,010\n<i>a</i>\\Nb&amp;\n\n2\n0:2 --> 0:3\nb\n",
              "conllu",
              "# text = a\n\n1-2\tb\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No\n"));

  /** Takes a folder, and writes the inputs from which the fuzzer starts. */
  public static void main(String[] args) throws IOException {
    for (String suffix : System.getProperty("target").split(",", -1)) {
      Files.writeString(Path.of(args[0], "seed-" + suffix), SEEDS.get(suffix));
    }
  }

  @Test
  void eachGivesTextOrANamedError() throws IOException {
    Random random = new Random(1);
    for (Map.Entry<String, String> seed : SEEDS.entrySet()) {
      byte[] whole = seed.getValue().getBytes(UTF_8);
      for (int length = 1; length <= whole.length; length++) {
        FormatFuzzTargets.check(seed.getKey(), Arrays.copyOf(whole, length));
        byte[] changed = whole.clone();
        changed[length - 1] = whole[random.nextInt(whole.length)];
        FormatFuzzTargets.check(seed.getKey(), changed);
      }
    }
  }
}
