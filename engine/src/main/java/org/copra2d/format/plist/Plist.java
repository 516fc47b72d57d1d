package org.copra2d.format.plist;

import com.dd.plist.NSArray;
import com.dd.plist.NSData;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSNumber;
import com.dd.plist.NSObject;
import com.dd.plist.PropertyListFormatException;
import com.dd.plist.XMLPropertyListParser;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.copra2d.internal.file.TextDecoder;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * XML property lists as plain values: {@code Map} in the file's order, {@code List}, {@code String}, {@code Number},
 * {@code Boolean}, {@code Date} and {@code byte[]}. The DOCTYPE is blanked out and the parser refuses any other, so there
 * is no DTD to fetch and no entity to expand.
 */
public final class Plist {
    /** The deepest that elements may be nested. */
    public static final int MAX_DEPTH = 64;

    /** The JDK's code for its limit on depth, which is the same in every language. */
    private static final String TOO_DEEP = "JAXP00010006";

    private Plist() {}

    /** Does what {@link #parse(String)} does with a file's bytes, and refuses a key or a string in a wrong encoding. */
    public static @Nullable Object parse(byte[] bytes) throws IOException {
        Object value = parse(TextDecoder.decode(bytes));
        if (!TextDecoder.isUtf8(bytes)) {
            TextDecoder.checked("its text", String.valueOf(value));
        }
        return value;
    }

    /**
     * Returns the list's one value, or null if it has none.
     *
     * @throws IOException with what is wrong in the text
     */
    public static @Nullable Object parse(String text) throws IOException {
        if (!text.trim().startsWith("<")) {
            throw new IOException(
                    text.startsWith("bplist")
                            ? "a binary property list, which is not supported; convert it with 'plutil -convert xml1'"
                            : "not an XML property list");
        }
        Document document = parseXml(text);
        Element root = document.getDocumentElement();
        if (!root.getTagName().equals("plist")) {
            throw new IOException("XML that starts with <" + root.getTagName() + ">, not a property list");
        }
        if (root.getElementsByTagName("*").item(0) == null) {
            return null;
        }
        keepBadNumbersAsText(document, "real");
        keepBadNumbersAsText(document, "integer");
        try {
            return plain(XMLPropertyListParser.parse(document));
        } catch (PropertyListFormatException damaged) {
            throw new IOException("the property list is damaged: " + damaged.getMessage(), damaged);
        }
    }

    /**
     * Returns the text of a property list that holds a plain value. The keys of maps are written as strings.
     *
     * @throws IllegalArgumentException if it holds anything else
     */
    public static String toXml(Object value) {
        return wrapped(value).toXMLPropertyList();
    }

    private static NSObject wrapped(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            NSDictionary dictionary = new NSDictionary();
            map.forEach((key, item) -> dictionary.put(String.valueOf(key), wrapped(item)));
            return dictionary;
        }
        if (value instanceof List<?> list) {
            return new NSArray(list.stream().map(Plist::wrapped).toArray(NSObject[]::new));
        }
        if (value instanceof byte[] bytes) {
            return new NSData(bytes);
        }
        if (value instanceof String || value instanceof Number || value instanceof Boolean || value instanceof Date) {
            return NSObject.fromJavaObject(value);
        }
        throw new IllegalArgumentException("a property list cannot hold " + value);
    }

    private static Document parseXml(String text) throws IOException {
        // XML allows nothing before its declaration, not even the blank lines that editors leave.
        String xml = withoutDoctype(withoutTail(text.trim()));
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", MAX_DEPTH);
            factory.setIgnoringComments(true);
            factory.setCoalescing(true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            // The default one prints to standard error as well as throwing.
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(new InputSource(new StringReader(xml)));
        } catch (SAXParseException damaged) {
            if (String.valueOf(damaged.getMessage()).contains(TOO_DEEP)) {
                throw new IOException("it is nested too deeply: the limit is " + MAX_DEPTH, damaged);
            }
            // The parser knows of no line if the text ends in its declaration.
            int line = Math.max(1, damaged.getLineNumber());
            if (line > lineBreaks(xml).length() && !xml.contains("</plist>")) {
                throw new IOException("the file is truncated: it ends before </plist>", damaged);
            }
            line += lineBreaks(text.substring(0, text.indexOf('<'))).length();
            throw new IOException("the XML is damaged in line " + line + ": " + damaged.getMessage(), damaged);
        } catch (SAXException damaged) {
            throw new IOException("the XML is damaged: " + damaged.getMessage(), damaged);
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException("the JDK's XML parser lacks a standard feature", impossible);
        }
    }

    /** The library would refuse the whole file. This way such a value harms only whoever reads it, who can name its key. */
    private static void keepBadNumbersAsText(Document document, String tag) {
        NodeList live = document.getElementsByTagName(tag);
        for (Node number :
                IntStream.range(0, live.getLength()).mapToObj(live::item).toList()) {
            if (!isNumber(number.getTextContent())) {
                document.renameNode(number, null, "string");
            }
        }
    }

    private static boolean isNumber(String text) {
        try {
            NSNumber unused = new NSNumber(text);
            return true;
        } catch (IllegalArgumentException other) {
            return false;
        }
    }

    /** Games have shipped files with stray characters after the list. */
    private static String withoutTail(String xml) {
        int end = xml.lastIndexOf("</plist>");
        return end < 0 ? xml : xml.substring(0, end + "</plist>".length());
    }

    private static String withoutDoctype(String xml) throws IOException {
        int start = xml.indexOf("<!DOCTYPE");
        if (start < 0) {
            return xml;
        }
        int end = xml.indexOf('>', start) + 1;
        if (end == 0) {
            throw new IOException("the file is truncated: it ends in its DOCTYPE");
        }
        String doctype = xml.substring(start, end);
        if (doctype.contains("[")) {
            throw new IOException("its DOCTYPE has declarations of its own, such as entities, which are never read");
        }
        // The line breaks stay, so that line numbers do.
        return (xml.substring(0, start) + lineBreaks(doctype) + xml.substring(end)).stripTrailing();
    }

    private static String lineBreaks(String text) {
        return text.replaceAll("[^\n]+", "");
    }

    /** The library's own conversion loses the order of a dictionary. */
    private static Object plain(@Nullable NSObject value) throws IOException {
        if (value == null) {
            throw new IOException("the property list is damaged: it has an element that is no kind of value");
        }
        if (value instanceof NSDictionary dictionary) {
            Map<String, Object> map = new LinkedHashMap<>();
            for (Map.Entry<String, NSObject> entry : dictionary.entrySet()) {
                map.put(entry.getKey(), plain(entry.getValue()));
            }
            return map;
        }
        if (value instanceof NSArray array) {
            List<Object> list = new ArrayList<>();
            for (NSObject item : array.getArray()) {
                list.add(plain(item));
            }
            return list;
        }
        return value.toJavaObject();
    }
}
