package dev.wordmill.format.latex;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.format.TextFixture;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class LatexTest extends TextFixture {
  /**
   * In a source, ¶ stands for a line break. No text that is left out has another word than "no".
   */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '§',
      textBlock =
          """
          \\emph{f}ig~\\cite[no][no]{no} \\parencite*{no} yam\\label{no}\\eqref{no} => fig yam
          caf\\'e sch\\"{o}n na\\"\\i ve {\\v S}koda \\c ca Stra\\ss e => café schön naïve škoda ça straße
          fig % no¶yam 5\\% oa%¶  k => fig yam 5 oak
          fig$no$yam \\(no\\) \\[no\\] $$no$$ $no \\text{ $no$ } no$ \\$ oak => fig yam oak
          \\begin{align*}no\\begin{cases}no\\end{cases}[no\\end{align*}fig => fig
          fig $no¶¶yam => fig yam
          fig\\\\ \\cmidrule(lr){1-2}\\cmidrule[1pt](l{2pt}r){4-5} yam => fig yam
          \\subfloat[Fig]{\\includegraphics{no}}\\subfigure[yam]{oak} => fig yam oak
          fig\\endfirsthead \\begin{minipage}{1cm}no\\end{minipage}\\endhead yam => fig yam
          fig\\endfirsthead yam\\end{longtable} oak\\endhead => fig yam oak
          fig\\footnote<\\value{no}->[no]{yam} => fig yam
          \\section*[no]{Fig}yam\\footnote{oak}elm => fig yam oak elm
          \\begin{figure}[htbp]\\includegraphics[no=1]{no}\\caption{fig}\\end{figure} => fig
          \\begin{tabular}{ll}fig&\\multicolumn{2}{c}{yam}\\\\[2pt]oak\\end{tabular} => fig yam oak
          \\href{no%20}{fig} \\url{no%} \\textcolor{no}{y}am \\verb|no{| oak => fig yam oak
          \\begin{verbatim}no $ \\end{document}\\end{verbatim}fig => fig
          \\begin{itemize}[no]\\item[fig]yam\\item<2-> oak\\end{itemize} => fig yam oak
          \\vskip 2cm plus 1fil fig\\parindent=0pt \\vspace*{no}yam\\input{no} => fig yam
          \\unknown[no]{fig}{yam} \\unknown{no:no}{no=1}{3cm} => fig yam
          \\iffalse no\\ifx no\\fi no\\else fig\\fi => fig
          \\newcommand{\\f}[2][fig]{#1 #2\\label{no}}\\f{yam} \\f[oak]{elm} => fig yam oak elm
          \\def\\be{\\begin{equation}}\\def\\ee{\\end{equation}}\\be no\\ee fig => fig
          \\newenvironment{m}{\\[}{\\]}\\begin{m}no\\end{m}fig => fig
          \\def\\a{fig \\a}\\a \\def\\b#1{\\bf#1}\\b{yam} => fig yam
          \\def\\f{fig\\xspace}\\def\\g{\\f \\f}\\g \\g yam => fig fig fig fig yam
          \\input no.tex \\newpage{fig}\\begin{equation}no\\unknownEnd¶¶yam => fig yam
          \\lstnewenvironment{py}{}{}\\begin{py}no{\\end{py}fig => fig
          \\begin{theorem}[Fig's law]yam\\end{theorem} => fig's law yam
          ``fig''---yam hy\\-phen => fig yam hyphen
          \\input{no}no\\begin{document}fig\\end{document}no => fig
          \\documentclass{no}\\usepackage[ngerman]{babel}\\begin{document}f"ur\\end{document} => für
          fig\\begin{verbatim}\\begin{document}\\end{verbatim} => fig
          """)
  void onlyTheProseCounts(String source, String words) throws IOException {
    assertWords("a.tex", source.replace('¶', '\n'), words);
    assertThat(warnings()).isEmpty();
  }

  @Test
  void whatIsCutGetsItsCountAndAWarning() throws IOException {
    assertWords("a.tex", "\\documentclass{no}\\begin{document}fig", "fig");
    assertThat(warnings()).singleElement().asString().contains("no \\end{document}");
    assertWords("a.tex", "\\documentclass{no}\\title{no}", "");
    assertThat(warnings()).singleElement().asString().contains("no \\begin{document}");
    assertWords("a.tex", "fig \\begin{equation}no", "fig");
    assertThat(warnings()).singleElement().asString().contains("may be cut");
  }

  @Test
  void thePreambleNamesTheEncoding() throws IOException {
    String source =
        "\\documentclass{no}\\usepackage[latin1]{inputenc}\\begin{document}café \\end{document}";
    assertThat(counts(file("a.tex", source.getBytes(ISO_8859_1)))).isEqualTo("café=1");
    assertWords("converted.tex", source, "café");
  }

  @Test
  void nestingAndExpansionHaveLimits() throws IOException {
    assertWords("a.tex", "\\emph{".repeat(9000) + "fig" + "}".repeat(9000), "fig");
    assertRefusal(file("b.tex", "{".repeat(20_000))).contains("nested deeper");
    StringBuilder doubling = new StringBuilder("\\def\\a{" + " ".repeat(1000) + "}");
    for (int length = 1; length < 40; length++) {
      String last = "\\" + "a".repeat(length);
      doubling.append("\\def" + last + "a{" + last + last + "}");
    }
    assertRefusal(file("c.tex", doubling + "\\" + "a".repeat(40))).contains("macros expand");
  }
}
