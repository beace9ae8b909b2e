/**
 * The server of {@code explore}. The input is read once into a {@link
 * dev.wordmill.corpus.StoredCorpus}, and each view of the page is the table of a real command, made
 * from that by the command's own operators and rankings.
 *
 * <p>{@code Server} guards the requests and streams their progress. {@code Questions} turns a
 * request into a command: its shell line, and the work that gives its table. That table is written
 * to a file and kept for a while, so that paging, sorting, saving and Back count nothing again.
 *
 * <p>Every request is a GET below the secret path. The page itself is {@code ./}, and the other
 * paths are {@code corpus}, {@code passage} and those of {@code Questions}. Their parameters are
 * named as the commands' options are, and none names a file. An answer is JSON Lines: any number of
 * {@code {"progress": {"done": 1, "total": 9}}}, and then one {@code {"result": ...}} or {@code
 * {"error": "..."}}. With {@code format=csv} or {@code xlsx}, it is the table as a file instead.
 */
package dev.wordmill.cli.explore;
