/**
 * The user's lists: dictionaries, stop words, variants, and the words and phrases to look for.
 *
 * <p>{@link dev.wordmill.words.lists.WordLists} reads the files. {@link
 * dev.wordmill.words.lists.EntrySpeller} then reads each entry as if it were text, so that entries
 * and words can be compared as bytes. An entry that can never match becomes a {@link
 * dev.wordmill.words.lists.DeadEntry}, for a warning. Phrases are found after the words are
 * finished, by a {@link dev.wordmill.words.lists.PhraseMatcher}.
 */
package dev.wordmill.words.lists;
