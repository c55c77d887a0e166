[when]a check is owed = Owed($check : check, $reason : reason, $evidence : evidence)
[when]the config has the check = $required : RequiredCheck(name == $check)
[when]a protected file has changed = $file : ProtectedFile($path : path, $content : content)
[when]nobody has approved it as it is = not FileApproval(path == $path, content == $content)
[when]the change edits the config or the gates = $base : ChangeBase(overruled.size() > 0, $files : overruled)
    accumulate($file : FileChange(isAmong(this, $files)); $edits : collectList($file))
[when]the change owes nothing, and nothing has run = $base : ChangeBase()
    not (Owed() or ProtectedFile() or SuiteRun() or BuildCycle())
[when]no file has changed = not FileChange()
[when]the config has checks = exists RequiredCheck()
[when]some files have changed = accumulate($file : FileChange(); $changes : collectList($file))

# To cite the workspace, if there is one, ends a waiver at the next edit.
[when]the files are as they are now = accumulate($now : Workspace(); $workspace : collectList($now))

[then]report the change because "{message}" =
    List<String> files = pathsOf($changes);
    Findings.Draft finding = findings.about("change").because("{message}", files);
