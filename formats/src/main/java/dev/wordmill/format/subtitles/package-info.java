/** The spoken or sung lines of subtitles and lyrics, without their times and styles. */
package dev.wordmill.format.subtitles;
