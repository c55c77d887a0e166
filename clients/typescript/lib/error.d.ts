/** Nothing was decided. */
export declare class GatewrightError extends Error {
    readonly name = "GatewrightError";
    /** The server's, if it answered: 400 for bad input, 503 to ask again. */
    readonly status: number | undefined;
    constructor(message: string, details?: {
        status?: number;
        cause?: unknown;
    });
}
