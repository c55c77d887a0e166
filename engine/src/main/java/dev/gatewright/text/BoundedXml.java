package dev.gatewright.text;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.util.StreamReaderDelegate;

/** Holds XML to its {@link Limits}. The parser gives text in parts, but keeps a tag or a comment whole. */
final class BoundedXml extends StreamReaderDelegate {
    private final String file;
    private long charactersInEvent;
    private int depth;

    BoundedXml(String file, Reader text, XMLInputFactory factory) throws XMLStreamException {
        this.file = file;
        setParent(factory.createXMLStreamReader(new FilterReader(text) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                Limits.XML_CHARACTERS.check(charactersInEvent, file);
                int count = super.read(buffer, offset, length);
                charactersInEvent += count;
                return count;
            }
        }));
    }

    @Override
    public int next() throws XMLStreamException {
        charactersInEvent = 0;
        int event = super.next();
        if (event == END_ELEMENT) {
            depth--;
        } else if (event == START_ELEMENT && ++depth > Limits.NESTING.max()) {
            throw Limits.NESTING.exceeded(file + ":" + getLocation().getLineNumber());
        }
        return event;
    }
}
