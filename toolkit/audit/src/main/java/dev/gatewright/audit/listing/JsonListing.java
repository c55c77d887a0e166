package dev.gatewright.audit.listing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gatewright.ListedGate;
import dev.gatewright.Listing;
import dev.gatewright.json.JsonText;

/** The listing's own JSON, with an {@code origin} for each gate and rule that is not as it was built in. */
final class JsonListing {
    private static final String ORIGIN = "origin";

    private JsonListing() {}

    static String render(Listing listing) {
        Departures departures = new Departures(listing);
        JsonNode json = JsonText.read("the listing", JsonText.line(listing), JsonNode.class);
        for (int index = 0; index < listing.gates().size(); index++) {
            ListedGate gate = listing.gates().get(index);
            ObjectNode gateJson = (ObjectNode) json.path("gates").path(index);
            if (!departures.of(gate).isEmpty()) {
                gateJson.put(ORIGIN, departures.of(gate));
            }
            for (int place = 0; place < gate.rules().size(); place++) {
                ObjectNode ruleJson = (ObjectNode) gateJson.path("rules").path(place);
                departures.of(gate.rules().get(place)).ifPresent(mark -> ruleJson.put(ORIGIN, mark.word()));
            }
        }
        return JsonText.indented(json) + "\n";
    }
}
