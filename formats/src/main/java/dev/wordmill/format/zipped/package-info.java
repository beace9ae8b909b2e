/**
 * What workbooks, office documents and books share: they are zip files of XML. {@link
 * dev.wordmill.format.zipped.ZippedXml} finds a part, and an {@link
 * dev.wordmill.format.zipped.XmlCursor} walks through it. The libraries for these formats would
 * copy the file to a temporary one, salvage a cut one in silence, and know no limit on memory.
 */
package dev.wordmill.format.zipped;
