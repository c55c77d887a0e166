# The sentences that every gate of format 2 has, with or without a vocabulary of its own.

[when]the {name:\w+} is the setting {setting:\S+} = Setting(name == "{setting}", ${name} : number)
[when]the {name:\w+} is the text in the setting {setting:\S+} = Setting(name == "{setting}", ${name} : text)
[when]the {name:\w+} are the list in the setting {setting:\S+} = Setting(name == "{setting}", ${name} : texts)
[when]the {name:\w+} are the map in the setting {setting:\S+} = ${name} : Setting(name == "{setting}")
[when]the setting {setting:\S+} is on = Setting(name == "{setting}", flag == true)
[when]the setting {setting:\S+} is off = Setting(name == "{setting}", flag == false)

[then]report the {name:\w+} because "{message}" =
    Findings.Draft finding = findings.about(${name}).because("{message}");
[then]report "{subject}" because "{message}" =
    Findings.Draft finding = findings.about("{subject}").because("{message}");
[then]cite the {a:[\w.]+} = finding.citing(${a});
[then]cite the {a:[\w.]+} and the {b:[\w.]+} = finding.citing(${a}, ${b});
[then]cite the {a:[\w.]+}, the {b:[\w.]+} and the {c:[\w.]+} = finding.citing(${a}, ${b}, ${c});
[then]cite the {a:[\w.]+}, the {b:[\w.]+}, the {c:[\w.]+} and the {d:[\w.]+} = finding.citing(${a}, ${b}, ${c}, ${d});
[then]record the {name:\w+} = finding.with("{name}", ${name});
[then]record the {a:\w+} and the {b:\w+} = finding.with("{a}", ${a}).with("{b}", ${b});
[then]record the {path:[\w.]+} as {key:\w+} = finding.with("{key}", "\{{path}\}");
