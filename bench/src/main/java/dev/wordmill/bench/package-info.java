/**
 * Races whole processes against each other.
 *
 * <p>A {@code Race} lines up contenders, which {@code Contenders} makes: each is a command, the
 * file it leaves and a check of that file. The {@code Referee} runs them in turns under the {@code
 * Stopwatch}, and {@code Report} prints the standings. The first contender of a race is its
 * reference: the others' times, memory and outputs are held against its own.
 *
 * <p>To add a race, add a constant to {@code Race}.
 */
package dev.wordmill.bench;
