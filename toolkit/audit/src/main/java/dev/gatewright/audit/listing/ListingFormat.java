package dev.gatewright.audit.listing;

import dev.gatewright.Listing;
import dev.gatewright.audit.formats.View;
import java.util.Map;

/** The forms of the listing, as {@code rules list --format} names them. */
public enum ListingFormat {
    /** For a person at a terminal. */
    TEXT,
    /** One indented object. */
    JSON,
    /** One page for a repository's docs. It shows no line or digest, so that moving a rule changes nothing. */
    MARKDOWN,
    /** One page for an auditor, which needs no other file and carries its own content security policy. */
    HTML;

    /** The whole output with no colour, with its last line end. */
    public String render(Listing listing) {
        return render(listing, View.PLAIN);
    }

    /** As {@link #render(Listing)}, for a view. */
    public String render(Listing listing, View view) {
        return switch (this) {
            case TEXT -> new TextListing(listing, view).render();
            case JSON -> JsonListing.render(listing);
            case MARKDOWN -> MarkdownListing.page(listing);
            case HTML -> new HtmlPage(listing).render();
        };
    }

    /** The Markdown as a README.md and a page for each gate, by file name. */
    public static Map<String, String> markdownPages(Listing listing) {
        return MarkdownListing.pages(listing);
    }
}
