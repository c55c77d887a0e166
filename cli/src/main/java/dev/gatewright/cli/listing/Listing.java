package dev.gatewright.cli.listing;

import dev.gatewright.internal.run.Judge;

/** The rules and settings that a judge works with, rendered. Safe for any number of threads. */
public final class Listing {
    private Listing() {}

    /** One indented JSON object, with its last line end. */
    public static String json(Judge judge) {
        return JsonListing.render(Catalog.of(judge));
    }

    /** One page that needs no other file. It carries {@link #contentSecurityPolicy()} itself. */
    public static String html(Judge judge) {
        return new HtmlPage(Catalog.of(judge)).render();
    }

    /** The policy that allows the page its own style and script, and nothing else. It is the same for every pack. */
    public static String contentSecurityPolicy() {
        return PageAssets.POLICY;
    }
}
