package dev.wordmill.format.latex;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the commands and environments of LaTeX and its common packages do to the text.
 *
 * <p>A signature has a letter for each argument in braces: {@code d} if it is dropped, {@code v} if
 * it is dropped and may hold any character, {@code t} if it is text that may stand inside a word,
 * {@code w} if it is text that stands apart, and {@code p} if it is a paragraph. Arguments in
 * brackets are dropped wherever they stand. So {@code \textcolor[rgb]{1,0,0}{tea}} is {@code dt}.
 */
final class Vocabulary {
  private static final Map<String, String> COMMANDS = new HashMap<>();
  private static final Map<String, String> ENVIRONMENTS = new HashMap<>();
  private static final Map<String, String> SYMBOLS = new HashMap<>();

  /** The commands for accents, and the combining marks in the same order. */
  private static final String ACCENTS = "`'^~=u.\"rHvdckbt";

  private static final String MARKS =
      "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0323\u0327\u0328\u0331"
          + "\u0361";

  private static final Set<String> END_A_PARAGRAPH =
      setOf(
          "par item bibitem newpage clearpage cleardoublepage maketitle tabularnewline cr bigskip"
              + " medskip smallskip question choice");

  /** Declarations that may stand inside a word, and take no argument. */
  private static final Set<String> SWITCHES =
      setOf(
          "em it bf sc sl sf tt rm itshape bfseries scshape slshape sffamily ttfamily rmfamily"
              + " upshape mdseries normalfont tiny scriptsize footnotesize small normalsize large"
              + " Large LARGE huge Huge relax protect unskip ignorespaces noindent centering"
              + " allowbreak leavevmode");

  private static final Set<String> FORMULAS =
      setOf(
          "math displaymath equation eqnarray align alignat flalign gather multline dmath empheq"
              + " IEEEeqnarray array split aligned cases matrix pmatrix bmatrix");

  private static final Set<String> DRAWINGS =
      setOf(
          "picture tikzpicture pgfpicture pspicture circuitikz tikzcd axis forest xy prooftree"
              + " mathpar algorithmic");

  private static final Pattern CODE =
      Pattern.compile(
          "(?i).*(?:verbatim|lstlisting|minted|filecontents|macrocode).*|comment|alltt|code|asy"
              + "|luacode|pycode|Sinput|Soutput|Scode|Highlighting|LTXexample|tcblisting|CCSXML");

  /** Whole families, such as {@code \parencite}, {@code \Cref} and {@code \lstset}. */
  private static final Pattern TAKES_ONLY_KEYS =
      Pattern.compile(
          ".*(?:[cC]ite|setup|library|theme).*|.*(?:ref|refs|refrange|set|style|index|label)"
              + "|(?:set|addto|new|renew|provide|Declare|define|input|include|use|pdf).+");

  static {
    define(
        COMMANDS,
        "t",
        "emph textbf textit textsl textsc textsf texttt textrm textup textmd textnormal underline"
            + " uline ul hl sout mbox hbox text textsubscript MakeUppercase MakeLowercase"
            + " MakeTextUppercase uppercase lowercase NoCaseChange alert structure mkbibemph");
    define(
        COMMANDS,
        "w",
        "footnote footnotetext thanks marginpar textsuperscript enquote fbox hyperref makebox"
            + " framebox newthought newterm");
    define(
        COMMANDS,
        "p",
        "part chapter section subsection subsubsection paragraph subparagraph caption title"
            + " subtitle author date frametitle framesubtitle addchap addsec");
    define(COMMANDS, "dt", "textcolor colorbox foreignlanguage raisebox scalebox rotatebox");
    define(COMMANDS, "dw", "parbox bibinfo bibfield hyperlink hypertarget");
    define(COMMANDS, "ddw", "multicolumn multirow resizebox fcolorbox");
    define(COMMANDS, "dp", "captionof");
    define(COMMANDS, "vw", "href");
    define(COMMANDS, "td", "texorpdfstring ruby");
    define(COMMANDS, "tt", "lettrine IEEEPARstart");
    define(COMMANDS, "v", "url nolinkurl path doi verb Verb lstinline");
    define(COMMANDS, "dv", "mintinline mint");
    define(
        COMMANDS,
        "d",
        "label index glossary input include includegraphics RequirePackage"
            + " bibliography bibliographystyle addbibresource bibitem vspace hspace addvspace color"
            + " pagecolor rowcolor cellcolor ensuremath phantom hphantom vphantom cline cmidrule"
            + " selectlanguage fontfamily fontseries fontshape fontencoding linespread hyphenation"
            + " pagenumbering stepcounter refstepcounter arabic roman Roman alph Alph value"
            + " markright typeout message special graphicspath enlargethispage lstinputlisting"
            + " verbatiminput VerbatimInput subfile epsfig epsfbox ding symbol si unit ce tikz"
            + " noopsort noalign DocInput lhead chead rhead lfoot cfoot rfoot fancyhead fancyfoot"
            + " ifthenelse");
    define(
        COMMANDS,
        "dd",
        "rule fontsize markboth addtocontents nomenclature import subimport inputminted setlength"
            + " addtolength setcounter addtocounter numberwithin");
    define(COMMANDS, "ddd", "addcontentsline definecolor changes");
    define(COMMANDS, "", "newblock linebreak pagebreak footnotemark");

    define(
        ENVIRONMENTS,
        "",
        "figure table sidewaystable sidewaysfigure algorithm itemize enumerate description");
    define(ENVIRONMENTS, "pp", "frame");
    define(
        ENVIRONMENTS,
        "d",
        "tabular longtable supertabular tabu tblr minipage multicols thebibliography subfigure"
            + " subtable column otherlanguage spacing adjustbox");
    define(ENVIRONMENTS, "dd", "tabular* tabularx tabulary list wrapfigure wraptable CJK");

    String symbols =
        "ss=ß SS=SS ae=æ AE=Æ oe=œ OE=Œ aa=å AA=Å o=ø O=Ø l=ł L=Ł i=ı j=ȷ dh=ð DH=Ð th=þ TH=Þ ng=ŋ"
            + " NG=Ŋ dj=đ DJ=Đ TeX=TeX LaTeX=LaTeX LaTeXe=LaTeX2e BibTeX=BibTeX XeTeX=XeTeX"
            + " XeLaTeX=XeLaTeX LuaTeX=LuaTeX LuaLaTeX=LuaLaTeX ldots=… dots=… textellipsis=…"
            + " textendash=– textemdash=— textquoteright=’ textquoteleft=‘ textquotesingle='"
            + " textunderscore=_ slash=/ hyphen=- &=& %=% $=$ #=# _=_ -= /= @= xspace=";
    for (String symbol : symbols.split(" ", -1)) {
      SYMBOLS.put(symbol.split("=", -1)[0], symbol.split("=", -1)[1]);
    }
  }

  private Vocabulary() {}

  private static Set<String> setOf(String names) {
    return new HashSet<>(Arrays.asList(names.split(" ", -1)));
  }

  private static void define(Map<String, String> signatures, String signature, String names) {
    for (String name : setOf(names)) {
      signatures.put(name, signature);
    }
  }

  static @Nullable String signatureOfCommand(String name) {
    return COMMANDS.get(name);
  }

  static @Nullable String signatureOfEnvironment(String name) {
    return ENVIRONMENTS.getOrDefault(name, ENVIRONMENTS.get(name.replace("*", "")));
  }

  /** The characters that a command without arguments stands for, if they are known. */
  static @Nullable String symbol(String name) {
    return SYMBOLS.get(name);
  }

  /** The combining mark of a command that is an accent, or else 0. */
  static char accent(String name) {
    int index = name.length() == 1 ? ACCENTS.indexOf(name) : -1;
    return index < 0 ? 0 : MARKS.charAt(index);
  }

  static boolean endsParagraph(String command) {
    return END_A_PARAGRAPH.contains(command);
  }

  static boolean isSwitch(String command) {
    return SWITCHES.contains(command);
  }

  /** Whether the name of an unknown command shows that no argument of it is text. */
  static boolean takesOnlyKeys(String command) {
    return command.length() < 50 && TAKES_ONLY_KEYS.matcher(command).matches();
  }

  static boolean isFormula(String environment) {
    return FORMULAS.contains(environment.replace("*", ""));
  }

  /** Whether an environment holds commands that lay something out, but no prose. */
  static boolean isDrawing(String environment) {
    return DRAWINGS.contains(environment.replace("*", ""));
  }

  /** Whether an environment holds any characters, up to its end. */
  static boolean isCode(String environment) {
    return environment.length() < 50 && CODE.matcher(environment.replace("*", "")).matches();
  }
}
