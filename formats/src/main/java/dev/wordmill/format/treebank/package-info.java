/** Texts that linguists have annotated word by word. */
package dev.wordmill.format.treebank;
