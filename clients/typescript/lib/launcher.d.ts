export interface Server {
    url: string;
    token: string;
    stop(): Promise<void>;
}
export declare function run(launcher: string, args: string[], input: string, timeout: number): Promise<string>;
/** A server on loopback that only this process can call. It stops when this process ends, however that happens. */
export declare function serve(launcher: string, options: readonly string[], timeout: number): Promise<Server>;
