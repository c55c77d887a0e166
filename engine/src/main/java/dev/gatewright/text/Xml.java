package dev.gatewright.text;

import java.io.Reader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streams XML without acting on its DTD, so that no entity can open a file or expand without end. */
public final class Xml {
    private static final int CDATA_CHUNK = 16 * 1024;

    private Xml() {}

    /** Names come as they are written, with any prefix. Move on only with next(). The caller closes the text. */
    public static XMLStreamReader stream(String file, Reader text) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // These count every &lt; too, and newer runtimes set them lower than real reports need.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxElementDepth", 0);
        factory.setProperty("jdk.xml.cdataChunkSize", CDATA_CHUNK);
        return new BoundedXml(file, text, factory);
    }

    /** The present element's name, without its prefix. */
    public static String name(XMLStreamReader xml) {
        String name = xml.getLocalName();
        return name.substring(name.indexOf(':') + 1);
    }

    /** What the parser said, on one line and without the place. */
    public static String reason(XMLStreamException failure) {
        String message = String.valueOf(failure.getMessage());
        return message.substring(message.lastIndexOf('\n') + 1).replaceFirst("^Message: ", "");
    }
}
