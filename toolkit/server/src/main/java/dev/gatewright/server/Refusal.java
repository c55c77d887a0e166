package dev.gatewright.server;

import dev.gatewright.errors.Problem;
import java.util.List;

/** A request that gets no verdict, with the status that says whose fault that is. */
final class Refusal extends RuntimeException {
    private final int status;
    private final List<Problem> problems;

    Refusal(int status, String place, String problem, String fix) {
        this(status, List.of(new Problem(place, problem, fix)));
    }

    Refusal(int status, List<Problem> problems) {
        super(null, null, false, false);
        this.status = status;
        this.problems = problems;
    }

    int status() {
        return status;
    }

    List<Problem> problems() {
        return problems;
    }

    Reply reply() {
        return Reply.error(status, problems);
    }
}
