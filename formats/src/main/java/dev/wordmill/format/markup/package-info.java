/**
 * Text with tags in it: web pages, XML, Markdown, notebooks, and crawls of pages. Except in XML,
 * {@code VisibleText} decides what a reader sees.
 */
package dev.wordmill.format.markup;
