/** Where one result goes: standard output, a pipe, or a file that appears whole or not at all. */
package dev.wordmill.cli.destination;
