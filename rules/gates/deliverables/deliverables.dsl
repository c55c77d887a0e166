[when]facts name a step that no plan declares = $mention : latest Undeclared($step : step) by step
[when]the step has a result from before its plan = $result : StepResult(step == $step, seq < $plan.seq)
[when]completion was claimed after the step and its result = Claimed(step == $step, $result : result)
[when]the step has attempts left = eval($result.attempt < $plan.maxAttempts)
[when]another step depends on it = exists Dependency(on == $step, step != $step)
[when]the step is to try again = Retrying(step == $step)
[when]an output is missing = Unmet(step == $step, placeholder == false, $path : declared, $reason : reason, $file : file)
[when]an output is a placeholder = Unmet(step == $step, placeholder == true, $path : declared, $reason : reason, $file : file)

[when]a step that is under way has a dependency =
    Dependency($step : step, $dependency : on, $plan : plan) Underway(step == $step, $start : seq)
[when]no plan declares the dependency = not Step(step == $dependency)
[when]the dependency has a plan, but no result = $needed : Step(step == $dependency) not Reported(step == $dependency)
[when]the dependency has reported = Reported(step == $dependency, $result : result)
[when]the dependency lacks outputs = Lacks(step == $dependency, $paths : paths, $file : lastFile)

[when]the step has scores under several rubrics = exists StepScore(step == $step) not OneRubric(step == $step)
    accumulate(StepScore(step == $step, $seq : seq); $scores : positions($seq))
[when]the step has a best score = BestScore(step == $step, $best : score, $latest : latest)

[then]conclude that the step is to try again = insert(new Retrying($step));
