/** Nothing was decided. */
export class GatewrightError extends Error {
    name = "GatewrightError";
    /** The server's, if it answered: 400 for bad input, 503 to ask again. */
    status;
    constructor(message, details = {}) {
        super(message, details);
        this.status = details.status;
    }
}
