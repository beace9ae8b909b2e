/** The man page, the option reference and shell completion, made from the options' declarations. */
package dev.wordmill.cli.manual;
