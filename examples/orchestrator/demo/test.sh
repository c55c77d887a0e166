echo 1..1
[ "$(sh greet.sh)" = hello ] || { echo 'not ok 1 greets'; exit 1; }
echo 'ok 1 greets'
