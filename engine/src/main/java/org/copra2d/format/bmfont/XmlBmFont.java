package org.copra2d.format.bmfont;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads BMFont's XML form. The parser never sees a DOCTYPE, so it has nothing to fetch and no entity to expand. */
final class XmlBmFont {
    private static final int MAX_DEPTH = 16;
    private static final String DOCTYPE = "<!DOCTYPE";

    /** Exporters put each character here as it is, even a quote or a control, which is not XML. */
    private static final Pattern LETTER = Pattern.compile("letter=\".\"(?=[\\s/>])", Pattern.DOTALL);

    private XmlBmFont() {}

    static BitmapFontFile parse(String text) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        String repaired = LETTER.matcher(withoutDoctype(text)).replaceAll("");
        try {
            return read(factory.createXMLStreamReader(new StringReader(repaired)));
        } catch (XMLStreamException broken) {
            String cause = String.valueOf(broken.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
            IOException fault = new IOException("the XML is truncated or damaged: " + cause, broken);
            throw broken.getLocation() == null
                    ? fault
                    : BmFontBuilder.onLine(broken.getLocation().getLineNumber(), fault);
        }
    }

    private static String withoutDoctype(String text) throws IOException {
        int start = text.indexOf(DOCTYPE);
        if (start < 0) {
            return text;
        }
        int end = text.indexOf('>', start) + 1;
        String doctype = text.substring(start, Math.max(start, end));
        String rest =
                text.substring(0, start) + doctype.replaceAll("[^\n]", " ") + text.substring(Math.max(start, end));
        if (doctype.contains("[") || rest.contains(DOCTYPE)) {
            throw new IOException("its DOCTYPE is damaged or declares entities, which are never expanded");
        }
        return rest;
    }

    private static BitmapFontFile read(XMLStreamReader xml) throws XMLStreamException, IOException {
        BmFontBuilder font = new BmFontBuilder();
        int depth = 0;
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                String tag = xml.getLocalName().toLowerCase(Locale.ROOT);
                if (depth == 0 && !tag.equals("font")) {
                    throw new IOException("not a BMFont file: it is XML about " + BmFontBuilder.quote(tag));
                }
                if (++depth > MAX_DEPTH) {
                    throw new IOException("the XML is nested too deeply: the limit is " + MAX_DEPTH);
                }
                try {
                    font.add(tag, attributesOf(xml));
                } catch (IOException fault) {
                    throw BmFontBuilder.onLine(xml.getLocation().getLineNumber(), fault);
                }
            }
        }
        return font.build();
    }

    private static Map<String, String> attributesOf(XMLStreamReader xml) {
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            values.put(xml.getAttributeLocalName(i).toLowerCase(Locale.ROOT), xml.getAttributeValue(i));
        }
        return values;
    }
}
