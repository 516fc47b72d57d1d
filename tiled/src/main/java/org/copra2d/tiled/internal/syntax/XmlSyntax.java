package org.copra2d.tiled.internal.syntax;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads TMX, TSX and TX files. A DTD is never fetched, and no entity that a file declares is expanded. */
final class XmlSyntax {
    private final XMLStreamReader xml;
    private final Deque<Element> open = new ArrayDeque<>();
    private int count;

    private XmlSyntax(XMLStreamReader xml) {
        this.xml = xml;
    }

    static Element parse(String text) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // An XML declaration must come first.
        String content = text.stripLeading();
        int linesBefore = (int) text.chars()
                .limit(text.length() - content.length())
                .filter(letter -> letter == '\n')
                .count();
        try {
            return new XmlSyntax(factory.createXMLStreamReader(new StringReader(content))).read(linesBefore);
        } catch (XMLStreamException broken) {
            String cause = String.valueOf(broken.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
            String where = broken.getLocation() == null
                    ? ""
                    : " on line " + (linesBefore + broken.getLocation().getLineNumber());
            throw new IOException("the XML is truncated or damaged" + where + ": " + cause, broken);
        }
    }

    private Element read(int linesBefore) throws XMLStreamException, IOException {
        Element document = new Element("", 0);
        open.push(document);
        while (xml.hasNext()) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT ->
                    start(linesBefore + xml.getLocation().getLineNumber());
                case XMLStreamConstants.END_ELEMENT -> open.pop();
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
                    open.element().text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                default -> {}
            }
        }
        return document.children.get(0);
    }

    private void start(int line) throws IOException {
        Element parent = open.element();
        String tag = xml.getLocalName();
        if (open.size() > Element.MAX_DEPTH) {
            throw new IOException("the XML is nested too deeply: the limit is " + Element.MAX_DEPTH);
        }
        if (tag.equals("tile") && (parent.tag().equals("data") || parent.tag().equals("chunk"))) {
            // The oldest encoding has an element for each cell. As CSV they take a twentieth of the memory.
            parent.text.append(Objects.requireNonNullElse(xml.getAttributeValue(null, "gid"), "0"));
            parent.text.append(',');
            open.push(parent);
            return;
        }
        if (++count > Element.MAX_COUNT) {
            throw new IOException("it has more than " + Element.MAX_COUNT + " elements, which is the limit");
        }
        Element element = new Element(tag, line);
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            element.attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        parent.children.add(element);
        open.push(element);
    }
}
