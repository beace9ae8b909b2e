/** Plain text, whose bytes go to the counting threads without being copied or decoded. */
package dev.wordmill.format.text;
