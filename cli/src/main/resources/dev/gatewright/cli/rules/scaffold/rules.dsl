# The gate's own sentences. This one gives the names task, reading and limit.
[when]a task is above its limit = Excess($task : task, $reading : reading, $limit : limit)
