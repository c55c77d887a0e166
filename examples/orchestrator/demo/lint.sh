# Stands in for a linter: it prints SARIF with an error for each TODO, and fails if there is one.
errors=$(grep -hn TODO ./*.sh | sed 's/.*TODO \(.*\)/{"ruleId": "\1", "level": "error", "message": {"text": "to do"}}/' | paste -sd, -)
echo '{"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "lint"}}, "results": ['"$errors"']}]}'
[ -z "$errors" ]
