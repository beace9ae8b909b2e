/**
 * Counts words exactly, on all cores, in bounded memory. Start at {@link dev.wordmill.Wordmill}.
 *
 * <p>The supported API is this package and the types that its methods take and return. The other
 * public classes serve wordmill's own modules, and may change in any release.
 */
package dev.wordmill;
