package dev.gatewright.adapters.agents;

import dev.gatewright.facts.Fact;
import dev.gatewright.internal.api.Internal;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an agent has done so far. Immutable. A turn starts at a person's prompt: a hook's block and the news of a
 * background task continue the turn that they arrive in.
 */
public final class Transcript {
    /** What a hook's block should open with. Some hosts pass a block on as a prompt, and this one starts no turn. */
    @Internal
    public static final String BLOCK_OPENING = "Gatewright: this work is not verified yet.";

    private final List<Event.Placed> events;
    private final CodeFiles codeFiles;
    private final String folder;
    private final List<Fact> ending;
    private final String lastPlace;
    private final List<Moment> moments;

    Transcript(List<Event.Placed> events, CodeFiles codeFiles, String folder, List<Fact> ending, String lastPlace) {
        this.events = events;
        this.codeFiles = codeFiles;
        this.folder = folder;
        this.ending = ending;
        this.lastPlace = lastPlace;
        moments = Moments.of(events);
    }

    /** The folder that the session began in, or empty if its host does not say. */
    public String folder() {
        return folder;
    }

    /** What happened, oldest first. Every edit is among them, to code or not. */
    public List<Moment> moments() {
        return moments;
    }

    /** The session as it stood at one of its moments, with nothing that was learnt later. */
    public Transcript until(Moment moment) {
        long position = moment.at().position();
        List<Event.Placed> known = events.stream()
                .filter(event -> event.at().position() <= position)
                .toList();
        return new Transcript(known, codeFiles, folder, List.of(), moment.at().place());
    }

    /**
     * The runs of tests and builds, and which of them contain others; the session, if it was interrupted;
     * and last a {@code workspace}. Revisions count the edits to code, so they compare only with each other.
     */
    public List<Fact> facts() {
        Timeline timeline = new Timeline(moments, codeFiles);
        return Stream.of(timeline.runs(), ending, List.of(timeline.workspace(lastPlace)))
                .flatMap(List::stream)
                .toList();
    }

    /** Whether the last turn ran any command or changed any file, rather than only reading and answering. */
    public boolean lastTurnActed() {
        return lastTurn().anyMatch(moment -> moment instanceof Moment.Command || moment instanceof Moment.Edit);
    }

    /** Whether the last turn changed a file that counts as code. */
    public boolean lastTurnEditedCode() {
        return lastTurn().anyMatch(moment -> moment instanceof Moment.Edit edit && codeFiles.areChangedBy(edit));
    }

    /** Whether some test run's outcome, good or bad, was seen for the code as it is now. */
    public boolean testedSinceLastEdit() {
        return new Timeline(moments, codeFiles).endsTested();
    }

    /**
     * Whether the last turn started a background command or agent that has not been seen to end. That includes a server,
     * which never will.
     */
    public boolean backgroundWorkRunning() {
        return lastTurn().anyMatch(moment -> moment instanceof Moment.Task task && task.over() == null);
    }

    /** Whether some of that work is a test command. */
    public boolean backgroundTestsRunning() {
        return lastTurn().anyMatch(moment -> moment instanceof Moment.Task task && task.over() == null && task.tests());
    }

    private Stream<Moment> lastTurn() {
        int start = moments.size();
        while (start > 0
                && !(moments.get(start - 1) instanceof Moment.Turn turn && turn.kind() == Moment.Turn.Kind.PROMPT)) {
            start--;
        }
        return moments.subList(start, moments.size()).stream();
    }
}
