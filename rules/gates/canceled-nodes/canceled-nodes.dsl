[when]the events show an attempt =
    $attempt : Recorded($task : closed.closing.task, $start : closed.start.event, $closing : closed.closing)
[when]facts name a task that has no state = $mention : latest Stateless($task : task) by task
[when]an optional task failed = $failure : Tolerated($node : node, $task : task, $status : status)
[when]the node has only tolerated failures = Excused(node == $node)
[when]there are nodes = $totals : Totals()

[then]record the node's status and counts =
    finding.with("status", $state.status).with("attempts", $state.attempts).with("retries", $state.retries)
        .with("outcome", $state.outcome);
[then]record the count of each status = statuses().forEach(status -> finding.with(status, $totals.byStatus.get(status)));
