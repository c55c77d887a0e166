package dev.gatewright.adapters.agents;

/**
 * What a reader tells of a session, in terms that no host owns, and in the order of its file. A folder is absolute, or
 * relative to the workspace, and empty for the workspace itself.
 */
interface Events {
    void nextFile(String name);

    /** Says where and when what follows was recorded. The time is ISO 8601, or empty. */
    void nextRecord(String where, String when);

    /** Where the present record is. */
    String place();

    /** Names the session and its workspace. The first of each that is not empty counts. */
    void identify(String id, String folder);

    /** False for an id that has been seen, since files can overlap. */
    boolean isNew(String id);

    /** A person gave the main agent a prompt. The text is empty where the host does not keep it. */
    void prompted(String text);

    /** A hook sent the main agent back to work. */
    void sentBack();

    /** The host woke the main agent with news of background work. */
    void notified();

    /** The host replaced the conversation so far with a summary. */
    void compacted();

    /** The main agent wrote to the person. The last text of a turn is its final message. */
    void said(String text);

    /** The main agent called a tool of any kind, so what it said before was not its last word. */
    void calling();

    /** The main agent's working folder changed for good, as when it enters a worktree. */
    void movedTo(String folder);

    /** The main agent was done, and would have met the stop hook. Not every host records this. */
    void turnEnded();

    /** The person broke the turn off, so no stop hook ran. */
    void stoppedByPerson();

    /** Says whether the latest news of the session is that it was cut short. */
    void interrupted(boolean cutShort);

    /** An edit tool changed a file. */
    void edited(FileEdit edit);

    /** A command line came back. */
    void ran(ShellCall call, Output output);

    /** A command line went to the background, as a task whose output goes to a file if one is named. */
    void started(String task, ShellCall call, String outputFile);

    /** News of a background task. */
    void heard(String task, Output output, boolean over);

    /** Whether a check's output went to this file. */
    boolean isLog(String path);
}
