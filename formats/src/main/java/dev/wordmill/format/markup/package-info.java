/** Text with tags in it: pages, XML, subtitles, and crawls of pages. */
package dev.wordmill.format.markup;
