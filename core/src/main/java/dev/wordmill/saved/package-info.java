/**
 * What a saved result says about itself: its {@link dev.wordmill.saved.Manifest}, and which results
 * a listing has met. What may then be asked of them is decided in {@code count.SavedRules}.
 */
package dev.wordmill.saved;
