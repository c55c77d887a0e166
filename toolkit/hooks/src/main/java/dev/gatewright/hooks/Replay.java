package dev.gatewright.hooks;

import dev.gatewright.adapters.agents.Moment;
import dev.gatewright.adapters.agents.SessionInputs;
import dev.gatewright.adapters.agents.Transcript;
import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.hooks.internal.Turn;
import dev.gatewright.input.Input;
import dev.gatewright.project.Project;
import java.util.ArrayList;
import java.util.List;

/** Goes through a saved session's turn ends, each with only what was known by then. */
final class Replay {
    private Replay() {}

    static List<TurnEnd> of(Input session, Project project, Judges judges) {
        Commands commands = project.commands();
        Transcript transcript = Sessions.readerFor(project).readLive(SessionInputs.of(session));
        List<TurnEnd> ends = new ArrayList<>();
        Memory memory = Memory.NONE;
        for (Moment moment : transcript.moments()) {
            if (moment instanceof Moment.Turn end && end.kind() == Moment.Turn.Kind.END) {
                Turn turn = new Turn(transcript.until(end), memory.stops(), false);
                Stop stop = new Stop(
                        turn,
                        end.message(),
                        Sessions.elsewhere(project, turn),
                        BackgroundTask.shown(turn, commands),
                        memory.asOf(turn, false));
                Stop.Answer answer = stop.judge(judges, checkout -> List.of(), Stop.NOBODY);
                memory = answer.memory();
                ends.add(new TurnEnd(end.at().place(), answer.ruling()));
            }
        }
        return ends;
    }
}
