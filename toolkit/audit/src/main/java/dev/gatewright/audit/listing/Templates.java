package dev.gatewright.audit.listing;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import dev.gatewright.audit.internal.Markup;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Fills the page's Mustache templates. A value in two braces is escaped, and one in three is {@link Markup} already. */
final class Templates extends DefaultMustacheFactory {
    private static final Mustache PAGE = new Templates().compile("page.mustache");

    private Templates() {
        super(name -> new StringReader(PageAssets.read(name)));
    }

    static String page(HtmlPage values) {
        return PAGE.execute(new StringWriter(), values).toString();
    }

    @Override
    public void encode(String value, Writer writer) {
        try {
            writer.write(Markup.of("{}", value).toString());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
