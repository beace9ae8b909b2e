/**
 * The options of the command line and of the job jar, each declared once.
 *
 * <p>Parsing only collects values. The methods that turn them into settings throw {@link
 * dev.wordmill.options.UsageException} for values that are wrong or contradict each other.
 */
package dev.wordmill.options;
