package dev.gatewright.adapters.workspace;

import dev.gatewright.errors.InputException;
import dev.gatewright.text.LineStarts;
import dev.gatewright.text.Xml;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Counts the records of mass spectrometry's formats. */
final class Spectra {
    private static final Pattern MZTAB_ROW =
            Pattern.compile("\\s*+\"?(?i:PRT|PEP|PSM|SML|SMF|SME|NUC|OLI|OSM)\"?[\\t ,;|]++[^\\t ,;|]");

    private Spectra() {}

    /** The blocks that both begin and end. */
    static long inMgf(Reader text) throws IOException {
        LineStarts lines = new LineStarts(text);
        long spectra = 0;
        boolean open = false;
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (line.strip().equalsIgnoreCase("BEGIN IONS")) {
                open = true;
            } else if (open && line.strip().equalsIgnoreCase("END IONS")) {
                open = false;
                spectra++;
            }
        }
        return spectra;
    }

    /** The rows of every table; metadata, headers and comments are none. */
    static long inMzTab(Reader text) throws IOException {
        LineStarts lines = new LineStarts(text);
        long rows = 0;
        for (String line = lines.next(); line != null; line = lines.next()) {
            rows += MZTAB_ROW.matcher(line).lookingAt() ? 1 : 0;
        }
        return rows;
    }

    /** The spectra; or the chromatograms of a run that has only those, as targeted ones do. */
    static long inMzMl(Reader text) throws IOException {
        long spectra = 0;
        long chromatograms = 0;
        try {
            XMLStreamReader xml = Xml.stream("", text);
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    spectra += Xml.name(xml).equals("spectrum") ? 1 : 0;
                    chromatograms += Xml.name(xml).equals("chromatogram") ? 1 : 0;
                }
            }
        } catch (XMLStreamException syntax) {
            throw new Malformed("it is not valid XML (" + Xml.reason(syntax) + ")");
        } catch (InputException pastALimit) {
            throw new Malformed(pastALimit.problems().get(0).problem());
        }
        return spectra > 0 ? spectra : chromatograms;
    }
}
