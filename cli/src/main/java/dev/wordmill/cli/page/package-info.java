/**
 * The page of {@code report}: one HTML file with its style, scripts and data inside.
 *
 * <p>Users' text enters the page in one place only, as JSON that {@link
 * dev.wordmill.cli.page.PageData} writes. The scripts, which are this package's resources, put it
 * into text nodes. A content security policy lets only those scripts run, and nothing load.
 */
package dev.wordmill.cli.page;
