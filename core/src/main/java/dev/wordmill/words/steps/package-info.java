/**
 * What happens to a word after the cut. Each {@link dev.wordmill.words.steps.WordStep} changes a
 * {@link dev.wordmill.words.steps.Word} in place, and a {@link dev.wordmill.words.steps.StepChain}
 * runs a plain list of them, always in this order:
 *
 * <ol>
 *   <li>class and lemma, which need the word's capitals
 *   <li>lower case and normal form
 *   <li>stem
 *   <li>merge
 *   <li>filters
 * </ol>
 *
 * <p>A step sees one word and nothing else, so the words of a token still depend on the token
 * alone. To add one, write it in {@link dev.wordmill.words.steps.Steps}, give it its place in the
 * list that {@code StepRecipe} makes, and add its setting to {@code WordRules} and {@code
 * RuleProperties}.
 */
package dev.wordmill.words.steps;
