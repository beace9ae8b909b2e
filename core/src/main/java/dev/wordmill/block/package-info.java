/**
 * Cuts the text that a thread reads into {@link dev.wordmill.block.Block}s, each of which any
 * thread can work on with no knowledge of the others.
 *
 * <p>A <em>value</em> is one cell, field or file of text, and no n-gram or phrase crosses its end.
 * A <em>document</em> is one or more values. A block lists the ends of both.
 *
 * <p>Two things can reach over the edge between two blocks, and each has one remedy, for every
 * format and every question.
 *
 * <ul>
 *   <li><b>A run of words</b>, such as an n-gram or a phrase with its context. A block repeats as
 *       many of its neighbours' words as the question asks for: its <em>overlap</em>. The rest is
 *       its <em>own</em> text, and a run is counted by the block that owns its first word. For
 *       pairs, the text {@code a b c d} may become {@code [a b] c} and {@code [c d]}, with the own
 *       text in brackets: the first block counts {@code a b} and {@code b c}, the second {@code c
 *       d}.
 *   <li><b>A document</b>. All its parts carry one id, so that a word in two of them can still be
 *       counted as being in one document. The parts are also numbered from 0. A thread that is
 *       given parts 0, 1 and 2 of document 7, with its end, knows that it has seen all of it. If
 *       another thread took part 1, both know that they have not, and both mark its words with the
 *       id.
 * </ul>
 *
 * <p>Two features need more than that. Where phrases compete for their words, whether one matches
 * can depend on any amount of earlier text, so blocks end only where no phrase lies across: see
 * {@code tokenize.SafeCuts}. And the windows of a moving average are too long to repeat, so the
 * words at a block's ends are put aside, and {@code rank.MovingAverages} joins them afterwards.
 */
package dev.wordmill.block;
