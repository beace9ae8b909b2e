/**
 * The prose of LaTeX. Only TeX itself could say exactly what a source prints, so this knows the
 * commands of LaTeX and its common packages ({@code Vocabulary}), expands the author's own simple
 * macros ({@code Macros}), and takes the arguments of any other command for text, unless they look
 * like settings. {@code LatexText} does so in one loop without recursion, over a {@code TexInput}.
 */
package dev.wordmill.format.latex;
